import type { Move } from '@lines/core'
import { unpack } from './board/packed.js'
import { stateOf, type View } from './board/state.js'
import { playerFor } from './search/players.js'
import { search } from './search/search.js'

/** A move, and how safe it leaves the board. */
export interface RankedMove {
  readonly move: Move
  /** Higher is better. It is minus the logarithm of the danger, and compares only moves of one view. */
  readonly value: number
}

/** The move that the coach would play, or `null` if there is none. The same view always gives the same move. */
export function bestMove(view: View): Move | null {
  return rankMoves(view)[0]?.move ?? null
}

/** The legal moves that the coach considered, best first. They are a shortlist, not all of them. */
export function rankMoves(view: View): RankedMove[] {
  return search(stateOf(view), playerFor(view)).map(({ move, danger }) => ({
    move: unpack(move),
    value: -Math.log(danger),
  }))
}
