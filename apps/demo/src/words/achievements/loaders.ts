import type { WordLoaders } from '../languages.js'
import type { AchievementWords } from './en.js'

/** The words of the achievements. */
export const achievementWordLoaders: WordLoaders<AchievementWords> = {
  en: async () => (await import('./en.js')).en,
  ru: async () => (await import('./ru.js')).ru,
  vi: async () => (await import('./vi.js')).vi,
  zh: async () => (await import('./zh.js')).zh,
}
