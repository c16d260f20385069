import type { Words } from './en.js'

/** Each language, by its name for itself. */
export const languages = { en: 'English', ru: 'Русский', vi: 'Tiếng Việt', zh: '中文' }

/** A language that the demo speaks. */
export type Language = keyof typeof languages

/** Fetches one set of words in each language. */
export type WordLoaders<Set> = Record<Language, () => Promise<Set>>

/** The words of the first screen. A reader fetches only their own language. */
export const wordLoaders: WordLoaders<Words> = {
  en: async () => (await import('./en.js')).en,
  ru: async () => (await import('./ru.js')).ru,
  vi: async () => (await import('./vi.js')).vi,
  zh: async () => (await import('./zh.js')).zh,
}

/** The language to speak, and the locale for its dates: the reader's own variant, if they have one. */
export function chooseLanguage(
  setting: Language | 'auto',
  preferred: readonly string[],
): { language: Language; locale: string } {
  for (const locale of preferred) {
    const language = locale.split('-')[0]!.toLowerCase() as Language
    const wanted = setting === 'auto' ? Object.hasOwn(languages, language) : language === setting
    if (wanted) return { language, locale: isLocale(locale) ? locale : language }
  }
  const language = setting === 'auto' ? 'en' : setting
  return { language, locale: language }
}

// Some systems report a tag such as `en-US@posix`, on which `Intl` throws.
function isLocale(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0
  } catch {
    return false
  }
}
