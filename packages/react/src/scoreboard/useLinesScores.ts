import { useEffect, useMemo } from 'react'
import { useStore } from 'zustand'
import type { LinesResults, LinesScores } from './scores.js'
import type { LinesScoreQuery } from './storage.js'

/** The answer to a query, kept up to date. It is `undefined` on a server, and until it is read. */
export function useLinesScores(
  scores: LinesScores,
  query: Omit<LinesScoreQuery, 'where'> = {},
): LinesResults | undefined {
  const { rules, best, overview, unassisted, daily } = query
  const store = useMemo(
    () => scores.watch({ rules, best, overview, unassisted, daily }),
    [scores, rules, best, overview, unassisted, daily],
  )
  useEffect(() => scores.connect(), [scores])
  useEffect(() => store.connect(), [store])
  return useStore(store).results
}
