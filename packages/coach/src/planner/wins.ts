import { fromOf, toOf, type Packed } from '../board/packed.js'
import type { State } from '../board/state.js'
import { emptyAfterMove, playMove } from '../board/turn.js'
import { clearingMoves, shortlist } from '../search/shortlist.js'
import { meetsGoal, type Aim } from './aim.js'
import { Appraiser } from './appraiser.js'

// Where the preview shows cells, a move that clears nothing can win too. This many are tried.
const QUIET_MOVES = 2000

/** Whether a move is certain to meet the goal in this turn. */
export function wins(state: State, aim: Aim, move: Packed): boolean {
  return meetsGoal(aim, playMove(state, fromOf(move), toOf(move), emptyAfterMove(state.grid)))
}

/** A move that is certain to meet the goal in this turn, if there is one. */
export function winningMove(state: State, aim: Aim): Packed | undefined {
  if (!aim.targets && aim.pointsNeeded === Infinity) return undefined
  const moves = clearingMoves(state)
  if (state.showsCells && state.spawn)
    moves.push(...shortlist(state, new Appraiser(state, aim).guess(state, 2), QUIET_MOVES, 0))
  return moves.find((move) => wins(state, aim, move))
}
