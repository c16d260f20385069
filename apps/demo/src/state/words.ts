import { create } from 'zustand'
import { useSettings } from './settings.js'
import en from '../words/en.js'
import { chooseLanguage, type Language } from '../words/languages.js'

/** Every word of the demo in one language. */
export type Words = typeof en

/** The words in use, and the locale for dates. */
export const useWords = create<Words & { locale: string }>(() => ({ ...en, locale: 'en' }))

const loaders: Record<Language, () => Promise<{ default: Words }>> = {
  en: () => Promise.resolve({ default: en }),
  ru: () => import('../words/ru.js'),
  vi: () => import('../words/vi.js'),
  zh: () => import('../words/zh.js'),
}

/** Loads the language of the settings. If it cannot be fetched, the current words stay. */
export async function loadWords(): Promise<void> {
  const setting = useSettings.getState().language
  const { language, locale } = chooseLanguage(setting, navigator.languages)
  const loaded = await loaders[language]().catch(() => undefined)
  if (!loaded || setting !== useSettings.getState().language) return
  useWords.setState({ ...loaded.default, locale })
  document.documentElement.lang = language
}

/** A short date, with its year only if that is not this one. */
export function formatDate(date: Date, locale: string): string {
  const thisYear = date.getFullYear() === new Date().getFullYear()
  const style = thisYear
    ? ({ month: 'short' } as const)
    : ({ month: 'numeric', year: '2-digit' } as const)
  return date.toLocaleDateString(locale, { day: 'numeric', ...style })
}
