import type { ReviewedMove } from '@lines/coach'
import type { Game } from '@lines/core'
import { useEffect, useState } from 'react'
import type { CoachClient } from './client.js'

/** The moves of a game that have been reviewed so far. Cancelling keeps them. */
export function useReview(
  coach: CoachClient,
  game: Game,
): { moves: ReviewedMove[]; busy: boolean; cancel: () => void } {
  const [moves, setMoves] = useState<ReviewedMove[]>([])
  const [cancelled, setCancelled] = useState(false)
  const busy = !cancelled && moves.length < game.position.turn
  useEffect(() => {
    if (!busy) return undefined
    return coach.askReview(game, (more) => setMoves((earlier) => earlier.concat(more)))
  }, [coach, game, busy])
  return { moves, busy, cancel: () => setCancelled(true) }
}
