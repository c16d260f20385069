import { puzzleWordLoaders } from '../words/puzzles/loaders.js'
import { laterWords, usePageWords } from './words.js'

/** The words of the puzzles and the calendar. */
export const puzzleWords = laterWords(puzzleWordLoaders)

const useOwnWords = puzzleWords.use

/** A hook for them, together with the words that every page has. */
export function usePuzzleWords(): ReturnType<typeof usePageWords> & ReturnType<typeof useOwnWords> {
  return { ...usePageWords(), ...useOwnWords() }
}
