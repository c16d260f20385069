import type { WordLoaders } from '../languages.js'
import type { CoachWords } from './en.js'

/** The words of hints, reviews and the coach's own games. */
export const coachWordLoaders: WordLoaders<CoachWords> = {
  en: async () => (await import('./en.js')).en,
  ru: async () => (await import('./ru.js')).ru,
  vi: async () => (await import('./vi.js')).vi,
  zh: async () => (await import('./zh.js')).zh,
}
