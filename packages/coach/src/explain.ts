import { afterMove, colors, PASS } from '@lines/core'
import type { AfterMove, Cell, Color, Layout, Move } from '@lines/core'
import { colorsInPlay, gridOf } from '@lines/core/kernel'
import { pack } from './board/packed.js'
import { stateOf, type View } from './board/state.js'
import { clearBy } from './board/clear.js'
import { movesLeftIn } from './planner/aim.js'
import { situationOf } from './planner/situation.js'
import { wins } from './planner/wins.js'
import { cutOff, isHole } from './reasons/areas.js'
import {
  bestFirst,
  FEWEST_BALLS,
  hasLessRoom,
  startsAt,
  STRONG_START,
  type Start,
} from './reasons/starts.js'

/** One thing that a move does for certain. The host puts it into words. */
export interface Reason {
  /** The last three are bad, and the others good. */
  readonly type:
    | 'clears'
    | 'takesMarks'
    | 'breaksStones'
    | 'builds'
    | 'frees'
    | 'opens'
    | 'breaks'
    | 'blocks'
    | 'seals'
  /** The balls, marks, stones or empty cells that it is about, in board order, once the ball has arrived and before anything clears. */
  readonly cells: readonly Cell[]
  /** The colour of those balls, as which any wild among them counts. A reason about no balls has none. */
  readonly color?: Color
  /** How many more balls they need to clear. Only `builds`, `frees`, `breaks` and `blocks` have it. */
  readonly missing?: number
  /** A ball of another colour that is still in their way, and has room to step aside. Only `builds` and `frees` can have it. */
  readonly blocker?: Cell
  /** The goal's pieces, if the finished group would take some. Only `builds` can have it. */
  readonly toward?: 'marks' | 'stones'
}

// So many empty cells weigh as much as half a group.
const HALF_WEIGHT_CELLS = 3

/**
 * What a move does for certain, the weightiest first, with at most one reason of each type. A pass
 * and a tool have none. It throws a `RangeError` if the move cannot be played.
 */
export function explain(view: View, move: Move): readonly Reason[] {
  const after = { ...view, ...checkMove(view, move) }
  if (move.from === PASS.from || move.tool) return []

  const { cleared } = after
  const clears = cleared.length ? clearsOf(view, after, move) : []
  // What the last move of a level or a game leaves on the board is of no use to anyone.
  if (movesLeftIn(view) === 1 || (cleared.length > 0 && isWin(view, move))) return clears

  const others = [
    ...(cleared.length ? [] : ownColor(view, after, move)),
    ...otherColors(view, after, move),
    ...room(view, after, move),
  ]
  return [...clears, ...others.sort((a, b) => weightOf(b) - weightOf(a))]
}

/**
 * What is certain to follow a move.
 * @throws RangeError if the move cannot be played, saying why.
 */
export function checkMove(view: View, move: Move): AfterMove {
  const after = afterMove(view, move)
  if (!after.ok) throw new RangeError(after.message)
  return after
}

/** `clears`, and then `takesMarks` and `breaksStones` if it does. */
function clearsOf(before: View, after: Layout, move: Move): Reason[] {
  const { cells, color } = clearBy(stateOf(before), move)!
  const gone = (pieces: 'marks' | 'stones'): Cell[] =>
    before[pieces]?.filter((cell) => !after[pieces]!.includes(cell)) ?? []
  const reasons: Reason[] = [
    { type: 'clears', cells, color },
    { type: 'takesMarks', cells: gone('marks') },
    { type: 'breaksStones', cells: gone('stones') },
  ]
  return reasons.filter(({ cells }) => cells.length > 0)
}

/** The colours that a ball counts as. */
function colorsOf({ board, wilds }: Layout, cell: Cell): readonly Color[] {
  return wilds?.includes(cell) ? colors : [board[cell]!]
}

function isWin(view: View, { from, to }: Move): boolean {
  const { state, aim } = situationOf(view)
  return wins(state, aim, pack(from, to))
}

/** `builds` if the ball ends in a better start than it left, and `breaks` if in a worse one. */
function ownColor(before: View, after: Layout, { from, to }: Move): Reason[] {
  const own = colorsOf(before, from)
  const bestAt = (layout: Layout, cell: Cell): Start =>
    own.flatMap((color) => startsAt(layout, cell, color)).sort(bestFirst)[0] ?? {
      color: own[0]!,
      cells: [],
    }
  const [left, joined] = [bestAt(before, from), bestAt(after, to)]
  const holdsAll = (start: Start, balls: readonly Cell[]): boolean =>
    balls.every((ball) => start.cells.includes(ball))
  // A slide within a window can let its blocker out or shut it in, but adds no ball and takes none.
  const isSlide = (layout: Layout, cell: Cell, { color, cells, blocker }: Start): boolean =>
    blocker !== undefined && startsAt(layout, cell, color).some((start) => holdsAll(start, cells))

  const order = bestFirst(joined, left)
  if (order < 0) return isSlide(after, from, joined) ? [] : reasonFor(before, 'builds', [joined])
  const rest = left.cells.filter((cell) => cell !== from)
  const staysWithThem =
    before.rules.shape === 'blocks'
      ? rest.some((cell) => joined.cells.includes(cell))
      : holdsAll(joined, rest) || isSlide(before, to, left)
  return order === 0 || staysWithThem ? [] : reasonFor(before, 'breaks', [{ ...left, cells: rest }])
}

/** `frees` if the ball leaves another colour's start more room, and `blocks` if it lands in its room. */
function otherColors(before: View, after: Layout, { from, to }: Move): Reason[] {
  const others = colors.filter((color) => !colorsOf(before, from).includes(color))
  const roomierOn = (roomy: Layout, tight: Layout, cell: Cell): Start[] =>
    others
      .flatMap((color) => startsAt(roomy, cell, color))
      .filter((start) => isWorthAWord(start) && hasLessRoom(start, roomy, tight))
  return [
    ...reasonFor(before, 'frees', roomierOn(after, before, from)),
    ...reasonFor(before, 'blocks', roomierOn(before, after, to)),
  ]
}

/** `opens` if the move joins regions of empty cells, and `seals` if it cuts one apart. */
function room(before: View, after: Layout, { from, to }: Move): Reason[] {
  // A ball that steps out of a dead end shuts the cell that it leaves.
  const leavesHole = isHole(after, from) && !isHole(before, to)
  // One that steps into a shut cell trades it for a cell that joins others.
  const fillsHole = isHole(before, to) && after.board[to] !== null && !isHole(after, from)
  const sealed = [...cutOff(after, before), ...(leavesHole ? [from] : [])].sort((a, b) => a - b)
  const opened = [...cutOff(before, after), ...(fillsHole ? [from] : [])]
    .filter((cell) => cell !== to && !sealed.includes(cell))
    .sort((a, b) => a - b)
  const reasons: Reason[] = [
    { type: 'opens', cells: opened },
    { type: 'seals', cells: sealed },
  ]
  return reasons.filter(({ cells }) => cells.length > 0)
}

/** The reason about the best of some starts, if any is worth a word. */
function reasonFor(view: View, type: Reason['type'], starts: readonly Start[]): Reason[] {
  const { groupSize } = gridOf(view.rules)
  const movesToClear = ({ cells, blocker }: Start): number =>
    Math.max(1, groupSize - cells.length) + (blocker === undefined ? 0 : 1)
  const isGood = type === 'builds' || type === 'frees'
  return starts
    .filter((start) => isWorthAWord(start) && canEverClear(view, start.color))
    .filter((start) => movesToClear(start) < movesLeftIn(view))
    .sort(bestFirst)
    .slice(0, 1)
    .map(({ color, cells, blocker, toward }) => ({
      type,
      cells,
      color,
      // Two blocks can hold enough balls between them, and still need the one that joins them.
      missing: Math.max(1, groupSize - cells.length),
      ...(isGood && blocker !== undefined && { blocker }),
      ...(type === 'builds' && toward && { toward }),
    }))
}

function isWorthAWord({ cells, blocker }: Start): boolean {
  return cells.length >= (blocker === undefined ? FEWEST_BALLS : STRONG_START)
}

function canEverClear({ rules, board, level, wilds }: View, color: Color): boolean {
  const isDealt = rules.spawn > 0 && colors.indexOf(color) < colorsInPlay(rules, level)
  const balls = board.filter((ball, cell) => ball === color || wilds?.includes(cell))
  return isDealt || balls.length >= gridOf(rules).groupSize
}

/** From 0 to 1: the share of a group's work that is done, or a share that grows with the empty cells. */
function weightOf({ cells, missing = HALF_WEIGHT_CELLS, blocker }: Reason): number {
  return cells.length / (cells.length + missing + (blocker === undefined ? 0 : 1))
}
