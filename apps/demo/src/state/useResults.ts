import { useEffect, useMemo } from 'react'
import { useStore } from 'zustand'
import type { Results } from '../addons/scoreboard/scoreboard.js'
import type { ScoreQuery } from '../addons/scoreboard/storage.js'
import { scoreboard } from './player.js'

/** The answer to a query of the scoreboard, once there is one. Keep the query's identity. */
export function useResults(query: ScoreQuery): Results | undefined {
  const live = useMemo(() => scoreboard.watch(query), [query])
  useEffect(() => live.connect(), [live])
  return useStore(live).results
}
