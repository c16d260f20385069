import type { Game } from '@lines/core'
import { useEffect, useMemo, useSyncExternalStore } from 'react'
import type { Coach } from './coach.js'
import type { ReviewState } from './review.js'

const doNothing = (): void => undefined
const IDLE: ReviewState = {
  moves: [],
  total: 0,
  status: 'idle',
  stop: doNothing,
  resume: doNothing,
}

/**
 * Reviews a game up to its current turn, for as long as the component is mounted. Mounted again
 * with the same game, it goes on from where it was. With no game, nothing loads.
 */
export function useReview(coach: Coach, game: Game | null | undefined): ReviewState {
  const review = useMemo(() => (game ? coach.review(game) : undefined), [coach, game])
  useEffect(() => review?.connect(), [review])
  return useSyncExternalStore(
    review?.subscribe ?? (() => doNothing),
    () => review?.getState() ?? IDLE,
    () => review?.getInitialState() ?? IDLE,
  )
}
