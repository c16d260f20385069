import { useMemo } from 'react'
import { useProfile } from '../shell/context.js'
import { progressOf, type Progress } from './progress.js'

/** The player's progress, once all their games have been read. Before that, a stage could wrongly look shut. */
export function useProgress(): Progress | undefined {
  const wins = useProfile(({ loaded, wins }) => (loaded ? wins : undefined))
  return useMemo(() => wins && progressOf(wins), [wins])
}
