import { coachWordLoaders } from '../words/coach/loaders.js'
import { laterWords, usePageWords } from './words.js'

/** The words of hints, reviews and the coach's own games. */
export const coachWords = laterWords(coachWordLoaders)

const useOwnWords = coachWords.use

/** A hook for them, together with the words that every page has. */
export function useCoachWords(): ReturnType<typeof usePageWords> & ReturnType<typeof useOwnWords> {
  return { ...usePageWords(), ...useOwnWords() }
}
