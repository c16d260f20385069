import type { WordLoaders } from '../languages.js'
import type { PuzzleWords } from './en.js'

/** The words of the puzzles and the calendar. */
export const puzzleWordLoaders: WordLoaders<PuzzleWords> = {
  en: async () => (await import('./en.js')).en,
  ru: async () => (await import('./ru.js')).ru,
  vi: async () => (await import('./vi.js')).vi,
  zh: async () => (await import('./zh.js')).zh,
}
