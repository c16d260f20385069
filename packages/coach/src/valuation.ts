// How a move compares with the hint that its position would get. Every verdict comes from here.
import { play, type Move, type Position } from '@lines/core'
import { pack } from './board/packed.js'
import type { View } from './board/state.js'
import { emptyAfterMove, playMove, type AfterMove } from './board/turn.js'
import { bestMove } from './coach.js'
import { explain } from './explain.js'
import { roomAfter } from './judge.js'
import { situationOf, type Situation } from './planner/situation.js'
import { wins } from './planner/wins.js'
import { playerFor } from './players/playerFor.js'
import { BLUNDER, blunderInPoints, SLIP } from './players/scale.js'
import { solveQuickly } from './solve.js'

/** How a move compares with the coach's. */
export type Verdict = 'best' | 'good' | 'slip' | 'blunder'

/** What a move gave up, beside the coach's. */
export interface Cost {
  /** Points to be expected, points of the `danger` index, or a win that was certain. */
  readonly unit: 'points' | 'danger' | 'win'
  readonly amount: number
}

/** A move beside the coach's. */
export interface Valuation {
  /** What `bestMove` gives there. In a timed game, it is the hint at one of the times that the clock may have shown. */
  readonly best: Move
  /** How much worse the played move was, on one scale for every mode: a slip from 2.5, a blunder from 6, and at most 100. */
  readonly loss: number
  /** That loss in the unit of the mode. */
  readonly cost: Cost
  /** How bad the board was with best play: an index from 0 to 100, not a probability. */
  readonly danger: number
  readonly verdict: Verdict
}

/** Whether a move is a slip or a blunder. */
export function isMistake({ verdict }: { verdict: Verdict }): boolean {
  return verdict === 'slip' || verdict === 'blunder'
}

/** Whether two moves are one. */
export function isSameMove(a: Move, b: Move): boolean {
  return a.from === b.from && a.to === b.to
}

/** Values a legal move. `view` is its position, with any time on the clock. */
export function valueMove(view: Position & View, played: Move, best = bestMove(view)!): Valuation {
  const situation = situationOf(view)
  const { state, aim } = situation
  const isWin = ({ from, to }: Move): boolean => wins(state, aim, pack(from, to))
  function valued(loss: number, danger = 0): Valuation {
    const verdict = isSameMove(best, played)
      ? 'best'
      : loss >= BLUNDER
        ? 'blunder'
        : loss >= SLIP
          ? 'slip'
          : 'good'
    return { best, loss, cost: costOf(loss, view, situation), danger, verdict }
  }
  const lostWin: Valuation = { ...valued(100), cost: { unit: 'win', amount: 1 } }
  if (isWin(best)) return isWin(played) ? valued(0) : lostWin

  // In a puzzle that can be solved, all that matters is whether it still can.
  const after = !isSameMove(best, played) && solveQuickly(view)?.ok && play(view, played)
  const rest = after && after.ok ? solveQuickly(after.position) : undefined
  if (rest?.ok) return valued(0)
  if (rest?.code === 'unsolvable') return lostWin

  const { danger, lossOf } = playerFor(situation).beside(pack(best.from, best.to))
  if (isSameMove(best, played)) return valued(0, danger)
  const least = lossOfPassingUp(view, situation, played, best)
  return valued(Math.min(100, Math.max(least, lossOf(pack(played.from, played.to)))), danger)
}

/** A game that ends at a limit or a score is about points, even while the coach plays for room. */
function costOf(loss: number, { rules }: View, { state, aim }: Situation): Cost {
  const hasLimit = Boolean(rules.turnLimit ?? rules.seconds)
  const isForPoints = aim.wants === 'points' || (!aim.targets && (hasLimit || rules.goal))
  return isForPoints
    ? { unit: 'points', amount: (loss / BLUNDER) * blunderInPoints(state) }
    : { unit: 'danger', amount: loss }
}

/**
 * The least that it costs to leave the clear that the coach would take. The loss alone misses this
 * on a nearly full board, where even the best move leaves little hope, and on a calm one, where a
 * move that does nothing costs little.
 */
function lossOfPassingUp(view: View, { state, aim }: Situation, played: Move, best: Move): number {
  const afterMove = ({ from, to }: Move): AfterMove =>
    playMove(state, from, to, emptyAfterMove(state.grid))
  const after = afterMove(played)
  if (after.cleared || !afterMove(best).cleared) return 0
  const isNearlyFull = roomAfter(after) <= Math.min(3 * state.spawn, state.grid.size / 6)
  if (isNearlyFull && aim.wants === 'room') return BLUNDER
  const isUseful = explain(view, played).some(({ type }) => type === 'builds' || type === 'frees')
  return isUseful ? 0 : SLIP
}
