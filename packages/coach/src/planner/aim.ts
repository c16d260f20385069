import { numberOf, pointsFor, STONE, WALL, type Clearable } from '@lines/core/kernel'
import { clearedBy, type State, type View } from '../board/state.js'
import type { AfterMove } from '../board/turn.js'

/** What the coach is playing for. */
export interface Aim {
  /** Room on the board, points, or what the goal must clear. */
  readonly wants: 'room' | 'points' | 'targets'
  /** The moves that can still be made on this board, this one included, or `Infinity`. */
  readonly turnsLeft: number
  /** The points that would meet the goal, or `Infinity`. */
  readonly pointsNeeded: number
  /** A bit for each colour or piece that the goal must clear, or 0 if it must clear nothing. */
  readonly targets: number
}

/** The pace that turns a clock into moves. */
export const SECONDS_A_MOVE = 2

/**
 * A clock counts for the largest of these numbers of moves that it allows, and the last stands for
 * plenty. They are few, so that a review can ask for every hint that a position could have had.
 */
export const HORIZONS = [1, 2, 3, 5, 8, 20, 120] as const

// With no clock to read, a timed game is played as if this many moves were always left.
const TIMED_TURNS = 20

// How near the end must be for points to come first: where big groups pay extra, and where they do not.
const SHORT = 40
const VERY_SHORT = 6

// With less than this share of the floor empty, and the end not near, survival comes first.
const CROWDED = 0.3

/** The aim of a view. */
export function aimOf(view: View, state: State): Aim {
  const { goal, turnLimit = Infinity, seconds } = view.rules
  const clear = clearedBy(view.rules)
  const targets = clear ? targetsOf(clear) : 0
  const pointsNeeded = goal && 'score' in goal ? goal.score - (view.score ?? 0) : Infinity
  const untilEnd = Math.max(1, Math.min(turnLimit - (view.turn ?? 0), horizonOf(view)))
  const aim = { turnsLeft: Math.min(untilEnd, view.movesLeft ?? Infinity), pointsNeeded, targets }
  const prize = targets ? 'targets' : 'points'
  if (!state.spawn || aim.turnsLeft === 1) return { ...aim, wants: prize }

  const { size, groupSize } = state.grid
  const cells = state.cells.subarray(0, size)
  const room = cells.filter((content) => !content).length
  const floor = cells.filter((content) => content < STONE).length
  const mayFill = (aim.turnsLeft - 1) * state.spawn > 1.5 * room
  if (mayFill && room < CROWDED * floor) return { ...aim, wants: 'room' }

  // Where every ball scores the same, the play that makes the most room also makes the most points.
  const big = groupSize + 2
  const bigPays =
    pointsFor(state.rules, big) / big > (1.2 * pointsFor(state.rules, groupSize)) / groupSize
  // Whatever a level's last moves leave is wiped, so room is worth nothing unless it runs out first.
  const isWipeNear = aim.turnsLeft <= VERY_SHORT && (aim.turnsLeft - 1) * state.spawn < room / 2
  const isPressing =
    isWipeNear ||
    untilEnd <= (bigPays ? SHORT : VERY_SHORT) ||
    pointsNeeded <= (bigPays ? Number.MAX_VALUE : pointsFor(state.rules, big)) ||
    (seconds !== undefined && typeof view.secondsLeft !== 'number') ||
    (clear !== undefined && clear !== 'board')
  return { ...aim, wants: isPressing ? prize : 'room' }
}

function targetsOf(clear: Clearable): number {
  // Every ball's number is below a stone's. No cell holds a mark, so its bit comes after them all.
  if (clear === 'board') return (1 << STONE) - 2
  return 1 << (clear === 'stones' ? STONE : clear === 'marks' ? WALL + 1 : numberOf(clear))
}

/** The moves that can still be made on this board, this one included. */
export function movesLeftIn({ rules, turn = 0, movesLeft, secondsLeft }: View): number {
  const inTime = rules.seconds ? (secondsLeft ?? Infinity) / SECONDS_A_MOVE : Infinity
  const least = Math.min((rules.turnLimit ?? Infinity) - turn, movesLeft ?? Infinity, inTime)
  return Math.max(1, Math.floor(least))
}

function horizonOf({ rules, secondsLeft }: View): number {
  if (!rules.seconds) return Infinity
  const moves = typeof secondsLeft === 'number' ? secondsLeft / SECONDS_A_MOVE : TIMED_TURNS
  const horizon = HORIZONS.findLast((horizon) => horizon <= moves) ?? 1
  return horizon === HORIZONS.at(-1) ? Infinity : horizon
}

/** Whether a move is certain to meet the goal. `earned` is the points of any moves that led up to it. */
export function meetsGoal({ pointsNeeded, targets }: Aim, after: AfterMove, earned = 0): boolean {
  if (!targets) return earned + after.points >= pointsNeeded
  if (after.marks.length) return false
  // A ball whose colour is not known yet may be of any.
  const stands = (color: number): boolean => ((targets >> color) & 1) === 1
  return !after.cells.some(stands) && after.falling.every((color) => color && !stands(color))
}
