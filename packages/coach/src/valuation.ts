// How a move compares with the hint that its position would get. Every verdict comes from here.
import { play, type Move, type Position } from '@lines/core'
import { pointsFor } from '@lines/core/kernel'
import { pack } from './board/packed.js'
import type { State, View } from './board/state.js'
import { emptyAfterMove, playMove, type AfterMove } from './board/turn.js'
import { bestMove } from './coach.js'
import { explain } from './explain.js'
import { ROOM_SCALE, roomAfter } from './judge.js'
import { Planner } from './planner/planner.js'
import { situationOf, type Situation } from './planner/situation.js'
import { wins } from './planner/wins.js'
import { futuresOf } from './search/futures.js'
import { Lookahead } from './search/lookahead.js'
import { playerFor } from './search/players.js'
import { turnsAfter } from './search/playout.js'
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

// The losses at which a move becomes a slip, and a blunder.
const SLIP = 2.5
const BLUNDER = 6

// Both moves meet the same futures, so luck favours neither. No move is called a mistake on so few.
const FUTURES = 6
const SECOND_LOOK = 48

// From this danger on, a loss counts for ever less, because there is little left to lose.
const NEARLY_LOST = 60

// There the index is also rough, and the end near enough to play to. A slip must cost this many turns.
const SLIP_IN_TURNS = 0.5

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
  const { state, aim, isPlanned } = situation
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

  const { danger, lossOf } = isPlanned ? byPlans(situation, best) : byDanger(view, state, best)
  if (isSameMove(best, played)) return valued(0, danger)
  const least = lossOfPassingUp(view, situation, played, best)
  return valued(Math.min(100, Math.max(least, lossOf(played))), danger)
}

/** A game that ends at a limit or a score is about points, even while the coach plays for room. */
function costOf(loss: number, { rules }: View, { state, aim }: Situation): Cost {
  const hasLimit = Boolean(rules.turnLimit ?? rules.seconds)
  const isForPoints = aim.wants === 'points' || (!aim.targets && (hasLimit || rules.goal))
  return isForPoints
    ? { unit: 'points', amount: (loss / BLUNDER) * blunderInPoints(state) }
    : { unit: 'danger', amount: loss }
}

/** What a group with one ball to spare pays. */
function blunderInPoints(state: State): number {
  return Math.max(1, pointsFor(state.rules, state.grid.groupSize + 1))
}

/** The danger after the best move, and what another move loses beside it. */
interface Comparison {
  readonly danger: number
  readonly lossOf: (move: Move) => number
}

function byDanger(view: View, state: State, best: Move): Comparison {
  const { judge, efforts } = playerFor(view)
  const { replies } = efforts.at(-1)!
  const lookahead = new Lookahead(state, judge)
  function indexAfter({ from, to }: Move, count: number): number {
    const glance = Math.min(1, lookahead.glance(pack(from, to)))
    const probe = (): number => lookahead.probe(pack(from, to), futuresOf(state)(count), replies)
    return dangerIndex(replies ? (glance + probe()) / 2 : glance)
  }
  const danger = indexAfter(best, FUTURES)
  function lossOf(move: Move): number {
    const weight = Math.min(1, (100 - danger) / (100 - NEARLY_LOST))
    const loss = weight * (indexAfter(move, FUTURES) - danger)
    if (loss < SLIP) return loss
    const second = weight * (indexAfter(move, SECOND_LOOK) - indexAfter(best, SECOND_LOOK))
    if (second < SLIP || danger < NEARLY_LOST) return second
    const lasts = ({ from, to }: Move): number => turnsAfter(state, judge, pack(from, to))
    return Math.min(second, (SLIP * (lasts(best) - lasts(move))) / SLIP_IN_TURNS)
  }
  return { danger, lossOf }
}

function byPlans({ state, aim }: Situation, best: Move): Comparison {
  const planner = new Planner(state, aim)
  const room = roomAfter(playMove(state, best.from, best.to, emptyAfterMove(state.grid)))
  const canFill = state.spawn > 0 && aim.turnsLeft > 1 && (aim.turnsLeft - 1) * state.spawn >= room
  function lossOf({ from, to }: Move): number {
    const most = planner.weigh(pack(best.from, best.to))
    // Points have a fixed price. Of room, a blunder gives up a group, or a quarter of what was to be had.
    const stake =
      aim.wants === 'points' ? blunderInPoints(state) : Math.max(planner.appraiser.unit, most / 4)
    return BLUNDER * ((most - planner.weigh(pack(from, to))) / stake)
  }
  return { danger: canFill ? dangerIndex(Math.exp(-room / ROOM_SCALE)) : 0, lossOf }
}

/** Spreads out both ends: the calm one, where most of a game is played, and the last few turns. */
function dangerIndex(danger: number): number {
  return 100 * (Math.asin(Math.sqrt(danger)) / (Math.PI / 2))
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
