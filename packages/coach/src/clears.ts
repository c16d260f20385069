// The clears that a move sets up.
import type { Move } from '@lines/core'
import { clearBy, type Clear } from './board/clear.js'
import { pack, unpack } from './board/packed.js'
import { withBoard, type State, type View } from './board/state.js'
import { emptyAfterMove, playMove } from './board/turn.js'
import { checkMove } from './explain.js'
import { roomAfter } from './judge.js'
import { movesLeftIn } from './planner/aim.js'
import { situationOf } from './planner/situation.js'
import { wins } from './planner/wins.js'
import { clearingMoves } from './search/shortlist.js'

/**
 * The best clear that one more move makes, if no new ball gets in the way. Balls whose cells the
 * preview shows are taken to land there. There is none if no move can follow, or for a tool.
 * @throws RangeError if the move cannot be played.
 */
export function followUp(view: View, move: Move): Clear | null {
  checkMove(view, move)
  const { state, aim } = situationOf(view)
  if (move.tool || movesLeftIn(view) === 1 || wins(state, aim, pack(move.from, move.to)))
    return null
  const after = playMove(state, move.from, move.to, emptyAfterMove(state.grid))
  return roomAfter(after) ? (richestClear(withBoard(state, after)) ?? null) : null
}

/** The largest clear that any move makes. A larger group never pays less. */
export function richestClear(state: State): Clear | undefined {
  return clearingMoves(state)
    .map((move) => clearBy(state, unpack(move))!)
    .sort((a, b) => b.cells.length - a.cells.length)[0]
}
