// The clears that a move makes or sets up.
import { colors, type Cell, type Color, type Move } from '@lines/core'
import { moveBall, pointsFor } from '@lines/core/kernel'
import { pack, unpack } from './board/packed.js'
import { withCells, type State, type View } from './board/state.js'
import { emptyAfterMove, playMove } from './board/turn.js'
import { checkMove } from './explain.js'
import { roomAfter } from './judge.js'
import { movesLeftIn } from './planner/aim.js'
import { situationOf } from './planner/situation.js'
import { wins } from './planner/wins.js'
import { clearingMoves } from './search/shortlist.js'

/** A move that completes a group. */
export interface Clear {
  readonly move: Move
  /** The group's balls, in board order. */
  readonly cells: readonly Cell[]
  readonly color: Color
  readonly points: number
}

/**
 * The best clear that one more move makes, if no new ball gets in the way. Balls whose cells the
 * preview shows are taken to land there. There is none if no move can follow.
 * @throws RangeError if the move cannot be played.
 */
export function followUp(view: View, move: Move): Clear | null {
  checkMove(view, move)
  const { state, aim } = situationOf(view)
  if (movesLeftIn(view) === 1 || wins(state, aim, pack(move.from, move.to))) return null
  const after = playMove(state, move.from, move.to, emptyAfterMove(state.grid))
  return roomAfter(after) ? (richestClear(withCells(state, after.cells)) ?? null) : null
}

/** The clear that a move makes, if it makes one. */
export function clearBy(state: State, move: Move): Clear | undefined {
  if (!state.cells[move.from]) return undefined
  const [group] = moveBall(state.grid, state.cells.slice(), move.from, move.to)
  if (!group) return undefined
  const { color, cells } = group
  return { move, cells, color: colors[color - 1]!, points: pointsFor(state.rules, cells.length) }
}

/** The largest clear that any move makes. A larger group never pays less. */
export function richestClear(state: State): Clear | undefined {
  return clearingMoves(state)
    .map((move) => clearBy(state, unpack(move))!)
    .sort((a, b) => b.cells.length - a.cells.length)[0]
}
