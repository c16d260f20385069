import type { Words } from './en.js'

/** Each language, by its name for itself. */
export const languages = {
  de: 'Deutsch',
  en: 'English',
  es: 'Español',
  fr: 'Français',
  pt: 'Português',
  vi: 'Tiếng Việt',
  ru: 'Русский',
  zh: '中文',
  ja: '日本語',
}

/** A language that the game speaks. */
export type Language = keyof typeof languages

/** The words of each language. A reader fetches only their own language. */
export const wordLoaders: Record<Language, () => Promise<Words>> = {
  de: async () => (await import('./de.js')).de,
  en: async () => (await import('./en.js')).en,
  es: async () => (await import('./es.js')).es,
  fr: async () => (await import('./fr.js')).fr,
  ja: async () => (await import('./ja.js')).ja,
  pt: async () => (await import('./pt.js')).pt,
  ru: async () => (await import('./ru.js')).ru,
  vi: async () => (await import('./vi.js')).vi,
  zh: async () => (await import('./zh.js')).zh,
}

/** The language to speak for a tag or `auto`, and the locale for its dates: the reader's own variant, if they have one. */
export function chooseLanguage(
  wanted: string,
  preferred: readonly string[],
): { language: Language; locale: string } {
  const languageOf = (tag: string): Language => tag.split(/[-_]/)[0]!.toLowerCase() as Language
  const variants = preferred.filter((tag) => wanted === 'auto' || languageOf(tag) === wanted)
  const locale = [...variants, wanted].find((tag) => Object.hasOwn(languages, languageOf(tag)))
  const language = languageOf(locale ?? 'en')
  return { language, locale: locale && isLocale(locale) ? locale : language }
}

// Some systems report a tag such as `en-US@posix`, on which `Intl` throws.
function isLocale(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0
  } catch {
    return false
  }
}
