import { create } from 'zustand'
import { en, type Words } from '../words/en.js'
import { chooseLanguage, languages, wordLoaders } from '../words/languages.js'
import { notify } from './notices.js'
import { useSettings } from './settings.js'

/** The words in use, and the locale for dates. */
export const useWords = create<Words & { locale: string }>(() => ({ ...en, locale: 'en' }))

/** Loads the language of the settings. If it cannot be fetched, the current words stay, and say so. */
export async function loadWords(): Promise<void> {
  const setting = useSettings.getState().language
  const { language, locale } = chooseLanguage(setting, navigator.languages)
  const words = await wordLoaders[language]().catch(() => undefined)
  if (setting !== useSettings.getState().language) return
  if (!words) return notify({ text: (words) => words.languageFailed(languages[language]) })
  useWords.setState({ ...words, locale })
  document.documentElement.lang = language
}
