import { play, seek, type Game, type Move, type Position } from '@lines/core'
import { pack } from './board/packed.js'
import type { State, View } from './board/state.js'
import { emptyAfterMove, playMove, type AfterMove } from './board/turn.js'
import { bestMove } from './coach.js'
import { contrastOf, type Contrast } from './contrast.js'
import { explain, type Reason } from './explain.js'
import { futuresOf } from './search/futures.js'
import { ROOM_SCALE, roomAfter } from './judge.js'
import { Planner } from './planner/planner.js'
import { situationOf, type Situation } from './planner/situation.js'
import { wins } from './planner/wins.js'
import { Lookahead } from './search/lookahead.js'
import { playerFor } from './search/players.js'
import { solveQuickly } from './solve.js'

/** How a move compares with the coach's. */
export type Verdict = 'best' | 'good' | 'slip' | 'blunder'

/** One move of a game, judged by what its player could see. */
export interface ReviewedMove extends Contrast {
  /** The move's number, from 1. It was played from `seek(game, turn - 1)`. */
  readonly turn: number
  readonly played: Move
  /** What `bestMove` gives there. */
  readonly best: Move
  /** How many points of danger the played move added to the best one's, or what it gave up towards points or a goal, from 0 to 100. */
  readonly loss: number
  /** How bad the board was with best play: an index from 0 to 100, not a probability. */
  readonly danger: number
  readonly verdict: Verdict
  /** What `explain` gives for the played move. */
  readonly reasons: readonly Reason[]
  /** What `explain` gives for the coach's move. */
  readonly bestReasons: readonly Reason[]
}

/** Which moves to review. */
export interface ReviewOptions {
  /** The number of the first move to review, from 1, so that a stopped review can go on. */
  readonly from?: number
}

// The losses at which a move becomes a slip, and a blunder.
const SLIP = 2.5
const BLUNDER = 6

// Both moves meet these same futures, so luck favours neither.
const FUTURES = 6

/** Reviews a game up to its current turn. Each move is worked out only when it is asked for. */
export function* review(
  game: Game,
  { from = 1 }: ReviewOptions = {},
): Generator<ReviewedMove, void, undefined> {
  if (!Number.isInteger(from) || from < 1)
    throw new RangeError(`from must be a move's number, counted from 1, not ${from}.`)
  if (from > game.position.turn) return
  let { position } = seek(game, from - 1)
  for (const played of game.moves.slice(from - 1, game.position.turn)) {
    const turn = play(position, played)
    if (!turn.ok)
      throw new RangeError(`Move ${position.turn + 1} cannot be played. ${turn.message}`)
    const judged = judgeMove(position, played, turn.position)
    const reasons = explain(position, played)
    const bestReasons = explain(position, judged.best)
    yield {
      turn: position.turn + 1,
      played,
      ...judged,
      reasons,
      bestReasons,
      ...contrastOf(reasons, bestReasons),
    }
    position = turn.position
  }
}

function judgeMove(
  view: View,
  played: Move,
  after: Position,
): Pick<ReviewedMove, 'best' | 'loss' | 'danger' | 'verdict'> {
  const best = bestMove(view)!
  const situation = situationOf(view)
  const { state, aim, isPlanned } = situation
  const isWin = ({ from, to }: Move): boolean => wins(state, aim, pack(from, to))
  const isBest = best.from === played.from && best.to === played.to
  const canWin = isWin(best)
  if (canWin && !isWin(played)) return { best, loss: 100, danger: 0, verdict: 'blunder' }
  // After a win, the game's last move or a level's, there is no board left to be crowded.
  const isLast = canWin || aim.turnsLeft === 1
  if (isLast && (isBest || canWin || !isPlanned))
    return { best, loss: 0, danger: 0, verdict: isBest ? 'best' : 'good' }

  // In a puzzle that can be solved, all that matters is whether it still can.
  const rest = !isBest && solveQuickly(view)?.ok ? solveQuickly(after) : undefined
  if (rest?.ok) return { best, loss: 0, danger: 0, verdict: 'good' }
  if (rest?.code === 'unsolvable') return { best, loss: 100, danger: 0, verdict: 'blunder' }

  const { danger, lossOf } = isPlanned ? byPlans(situation, best) : byDanger(view, state, best)
  if (isBest) return { best, loss: 0, danger, verdict: 'best' }
  const loss = Math.min(100, Math.max(0, lossOf(played)))
  const isBlunder = loss >= BLUNDER || (aim.wants === 'room' && passesUpRescue(state, played, best))
  return { best, loss, danger, verdict: isBlunder ? 'blunder' : loss >= SLIP ? 'slip' : 'good' }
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
  const futures = futuresOf(state)(FUTURES)
  function indexAfter({ from, to }: Move): number {
    const glance = Math.min(1, lookahead.glance(pack(from, to)))
    return dangerIndex(
      replies ? (glance + lookahead.probe(pack(from, to), futures, replies)) / 2 : glance,
    )
  }
  const danger = indexAfter(best)
  return { danger, lossOf: (move) => indexAfter(move) - danger }
}

function byPlans({ state, aim }: Situation, best: Move): Comparison {
  const planner = new Planner(state, aim)
  const room = roomAfter(playMove(state, best.from, best.to, emptyAfterMove(state.grid)))
  const canFill = state.spawn > 0 && aim.turnsLeft > 1 && (aim.turnsLeft - 1) * state.spawn >= room
  function lossOf({ from, to }: Move): number {
    const most = planner.weigh(pack(best.from, best.to))
    // It is a blunder to give up a whole group, or a quarter of what was to be had if that is more.
    const stake = Math.max(planner.appraiser.unit, most / 4)
    return BLUNDER * ((most - planner.weigh(pack(from, to))) / stake)
  }
  return { danger: canFill ? dangerIndex(Math.exp(-room / ROOM_SCALE)) : 0, lossOf }
}

/** Spreads out both ends: the calm one, where most of a game is played, and the last few turns. */
function dangerIndex(danger: number): number {
  return 100 * (Math.asin(Math.sqrt(danger)) / (Math.PI / 2))
}

/**
 * Whether a move leaves the line that the coach would take on a nearly full board. The loss alone
 * can miss this, because there even the best move may leave little hope.
 */
function passesUpRescue(state: State, played: Move, best: Move): boolean {
  const afterMove = ({ from, to }: Move): AfterMove =>
    playMove(state, from, to, emptyAfterMove(state.grid))
  const after = afterMove(played)
  const nearlyFull = roomAfter(after) <= Math.min(3 * state.spawn, state.grid.size / 6)
  return nearlyFull && !after.cleared && afterMove(best).cleared > 0
}
