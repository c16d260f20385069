import type { WordLoaders } from '../languages.js'
import type { PageWords } from './en.js'

/** The words of the pages behind the first screen. */
export const pageWordLoaders: WordLoaders<PageWords> = {
  en: async () => (await import('./en.js')).en,
  ru: async () => (await import('./ru.js')).ru,
  vi: async () => (await import('./vi.js')).vi,
  zh: async () => (await import('./zh.js')).zh,
}
