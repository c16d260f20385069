import { PASS, type Color, type Move } from '@lines/core'
import { gridOf } from '@lines/core/kernel'
import type { Clear } from './board/clear.js'
import type { View } from './board/state.js'
import { followUp } from './clears.js'
import { bestMove } from './coach.js'
import { isGood } from './contrast.js'
import { explain, type Reason } from './explain.js'
import { movesLeftIn } from './planner/aim.js'
import { startsAt } from './reasons/starts.js'
import { solveQuickly } from './solve.js'

/** The coach's move, with what it does for certain. */
export interface Hint {
  readonly move: Move
  readonly reasons: readonly Reason[]
  /** The clear that it sets up, unless that was there before. */
  readonly followUp?: Clear | undefined
  /** The ball's colour, if the move has no good reason, but its new cell lies in more lines or squares that hold no other colour. */
  readonly roomFor?: Color | undefined
  /** Set in a puzzle that is proven to have no solution from here. The move then leads nowhere. */
  readonly unsolvable?: true | undefined
}

/** The coach's move and its reasons, or `undefined` if there is no move. */
export function hint(view: View): Hint | undefined {
  const move = bestMove(view)
  if (!move) return undefined
  const reasons = explain(view, move)
  const solution = solveQuickly(view)
  if (solution && !solution.ok && solution.code === 'unsolvable')
    return { move, reasons, unsolvable: true }
  if (move.from === PASS.from) return { move, reasons }
  const next = followUp(view, move)
  const isNew = next && next.cells.length > (followUp(withPassing(view), PASS)?.cells.length ?? 0)
  const isUseful = reasons.some(isGood)
  return {
    ...{ move, reasons },
    ...(isNew && { followUp: next }),
    ...(!isUseful && gainsRoom(view, move) && { roomFor: view.board[move.from]! }),
  }
}

function withPassing(view: View): View {
  return { ...view, rules: { ...view.rules, passing: true } }
}

function gainsRoom(view: View, { from, to }: Move): boolean {
  const color = view.board[from]!
  if (view.wilds?.includes(from)) return false
  const lifted = { ...view, board: view.board.map((ball, i) => (i === from ? null : ball)) }
  const placesAt = (cell: number): number =>
    startsAt(lifted, cell, color).filter(({ blocker }) => blocker === undefined).length
  return movesLeftIn(view) >= gridOf(view.rules).groupSize && placesAt(to) > placesAt(from)
}
