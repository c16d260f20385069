import type { WordLoaders } from '../languages.js'
import type { LessonWords } from './en.js'

/** The words of the lesson. */
export const lessonWordLoaders: WordLoaders<LessonWords> = {
  en: async () => (await import('./en.js')).en,
  ru: async () => (await import('./ru.js')).ru,
  vi: async () => (await import('./vi.js')).vi,
  zh: async () => (await import('./zh.js')).zh,
}
