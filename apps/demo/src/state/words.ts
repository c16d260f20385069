import { create, useStore } from 'zustand'
import type { Words } from '../words/en.js'
import { chooseLanguage, languages, wordLoaders } from '../words/languages.js'
import type { Language, WordLoaders } from '../words/languages.js'
import { pageWordLoaders } from '../words/pages/loaders.js'
import { notify } from './notices.js'
import { useSettings } from './settings.js'

/** The words of the first screen, with their language and the locale for dates. */
export type CurrentWords = Words & { language: Language; locale: string }

/** The words in use. There are none until `loadWords` has finished, so nothing is drawn before that. */
export const useWords = create<CurrentWords>(() => ({}) as CurrentWords)

// A paste or an achievement can ask for words before the page has a language.
const languageIsKnown = new Promise((resolve) => useWords.subscribe(resolve))

/** Words that load with the pages that need them, so that the first screen stays small. */
export interface LaterWords<Set> {
  /** Fetches them. It must have finished before `use` or `get` is called. */
  load: () => Promise<void>
  /** A hook for them, together with the first screen's. */
  use: () => CurrentWords & Set
  get: () => Set
}

// For each set that has been loaded: what fetches it in another language, and then what shows that.
const translators = new Set<(language: Language) => Promise<() => void>>()

/** Creates a set of words that follows the player's language once it has been loaded. */
export function laterWords<Set extends object>(loaders: WordLoaders<Set>): LaterWords<Set> {
  const store = create<Set>(() => ({}) as Set)
  async function translate(language: Language): Promise<() => void> {
    const words = await loaders[language]()
    return () => store.setState(words)
  }
  async function load(): Promise<void> {
    await languageIsKnown
    while (!translators.has(translate)) {
      const { language } = useWords.getState()
      const show = await translate(language)
      // The language may have changed while these were on their way.
      if (language !== useWords.getState().language) continue
      show()
      translators.add(translate)
    }
  }
  function useAll(): CurrentWords & Set {
    return { ...useWords(), ...useStore(store) }
  }
  return { load, use: useAll, get: store.getState }
}

/** The words of the pages behind the first screen. */
export const pageWords = laterWords(pageWordLoaders)

/** A hook for the words of those pages. */
export const usePageWords = pageWords.use

/** Loads the language of the settings. If it cannot be fetched, the current words or English say so. */
export async function loadWords(): Promise<void> {
  const setting = useSettings.getState().language
  const { language, locale } = chooseLanguage(setting, navigator.languages)
  const show = await fetchWords(language, locale).catch(() => undefined)
  const hasWords = 'language' in useWords.getState()
  if (hasWords && setting !== useSettings.getState().language) return
  if (show) return show()
  if (!hasWords) (await fetchWords('en', 'en'))()
  notify({ text: (words) => words.languageFailed(languages[language]) })
}

/** Fetches every set of words that is in use, and returns what shows them all at once. */
async function fetchWords(language: Language, locale: string): Promise<() => void> {
  const [words, ...showOthers] = await Promise.all([
    wordLoaders[language](),
    ...[...translators].map((translate) => translate(language)),
  ])
  // A page that opened meanwhile has loaded its set in the old language.
  if (showOthers.length < translators.size) return fetchWords(language, locale)
  return () => {
    useWords.setState({ ...words, language, locale })
    for (const show of showOthers) show()
    document.documentElement.lang = language
  }
}
