import { useEffect, useMemo, useState } from 'react'
import { chooseLanguage, languages, wordLoaders } from '../locales/languages.js'
import { withMessages, type CurrentWords, type LinesGameMessages } from '../locales/messages.js'
import { withPaintNames, type BallColors } from '../model/ballColors.js'
import { useOnline } from './useOnline.js'
import type { Notice, Visit } from './visit.js'

/**
 * The words of a language, once they have been fetched. Until then, and if they cannot be, the
 * earlier ones stay, and it tries again when the browser is back online. It gives `null` if there are
 * none and not even English can be fetched.
 */
export function useLoadedWords(
  wanted: string | undefined,
  { messages, paints }: { messages: LinesGameMessages | undefined; paints: BallColors },
  { notify, withdraw }: Visit,
  root: HTMLElement | null,
): CurrentWords | null | undefined {
  const [words, setWords] = useState<CurrentWords | null>()
  const [attempt, setAttempt] = useState(0)
  useOnline(root, () => setAttempt(attempt + 1))
  useEffect(() => {
    if (wanted === undefined) return undefined
    let isWanted = true
    const chosen = chooseLanguage(wanted, navigator.languages)
    const failure: Notice = { text: (words) => words.languageFailed(languages[chosen.language]) }
    wordLoaders[chosen.language]().then(
      (loaded) => isWanted && setWords({ ...loaded, ...chosen }),
      async () => {
        const english = await wordLoaders.en().catch(() => null)
        if (!isWanted) return
        setWords((words) => words ?? (english && { ...english, language: 'en', locale: 'en' }))
        notify(failure)
      },
    )
    return () => {
      isWanted = false
      withdraw(failure)
    }
  }, [wanted, attempt, notify, withdraw])
  return useMemo(
    () => words && withPaintNames(withMessages(words, messages), paints, messages),
    [words, messages, paints],
  )
}
