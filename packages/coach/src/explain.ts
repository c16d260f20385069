import { colors, findPath, formatCell, PASS } from '@lines/core'
import type { Cell, Color, Layout, Move } from '@lines/core'
import { gridOf } from './board/grid.js'
import { pack } from './board/packed.js'
import { findGroup, found } from './board/shapes.js'
import { colorsDealt, stateOf, type View } from './board/state.js'
import { situationOf } from './planner/situation.js'
import { wins } from './planner/wins.js'
import { cutOff, isHole } from './reasons/areas.js'
import { canGrow, startsAt } from './reasons/starts.js'

/** One thing that a move does for certain. The host puts it into words. */
export interface Reason {
  /** The first four are good, and the last three are bad. */
  readonly type: 'clears' | 'builds' | 'frees' | 'opens' | 'breaks' | 'blocks' | 'seals'
  /** The balls or empty cells that it is about, in board order, once the ball has arrived and before anything clears. */
  readonly cells: readonly Cell[]
  /** The colour of those balls. `opens` and `seals` have none. */
  readonly color?: Color
  /** How many more balls they need to clear. Only `builds`, `frees`, `breaks` and `blocks` have it. */
  readonly missing?: number
}

// A single ball is a stray, and not the start of a group.
const FEWEST_BALLS = 2

// So many empty cells weigh as much as half a group.
const HALF_WEIGHT_CELLS = 3

/**
 * What a move does for certain, the weightiest first, with at most one reason of each type. A pass
 * has none. It throws a `RangeError` if the move cannot be played.
 */
export function explain(view: View, move: Move): readonly Reason[] {
  const { rules } = view
  const { from, to } = move
  checkMove(view, move)
  if (from === PASS.from) return []

  const color = view.board[from]!
  const arrived = view.board.map((ball, cell) =>
    cell === to ? color : cell === from ? null : ball,
  )
  const groupSize = findGroup(gridOf(rules), stateOf({ ...view, board: arrived }).cells, to)
  const cleared = [...found.subarray(0, groupSize)].sort((a, b) => a - b)
  const clears: Reason[] = cleared.length ? [{ type: 'clears', cells: cleared, color }] : []
  // What the last move of a level or a game leaves on the board is of no use to anyone.
  const isLast = view.movesLeft === 1 || (view.turn ?? 0) + 1 === rules.turnLimit
  if (isLast || (cleared.length > 0 && isWin(view, move))) return clears

  const after = {
    rules,
    board: arrived.map((ball, cell) => (cleared.includes(cell) ? null : ball)),
  }
  const others = [
    ...(cleared.length ? [] : ownColor(view, after, move)),
    ...otherColors(view, after, move),
    ...room(view, after, move),
  ]
  return [...clears, ...others.sort((a, b) => weightOf(b) - weightOf(a))]
}

function checkMove(view: View, { from, to }: Move): void {
  const { rules, board } = view
  if (view.over) throw new RangeError('The game is over.')
  if (from === PASS.from && to === PASS.to) {
    if (rules.passing) return
    throw new RangeError('These rules do not allow a pass.')
  }
  if (![from, to].every((cell) => Number.isInteger(cell) && cell >= 0 && cell < board.length))
    throw new RangeError('The move is off the board.')
  const [start, end] = [formatCell(rules, from), formatCell(rules, to)]
  if (!board[from]) throw new RangeError(`There is no ball on ${start}.`)
  if (board[to]) throw new RangeError(`There is already a ball on ${end}.`)
  if (!findPath(view, from, to))
    throw new RangeError(`There is no free path from ${start} to ${end}.`)
}

function isWin(view: View, { from, to }: Move): boolean {
  const { state, aim } = situationOf(view)
  return wins(state, aim, pack(from, to))
}

/** `builds` if the ball ends in a fuller start than it left, and `breaks` if in an emptier one. */
function ownColor(before: View, after: Layout, { from, to }: Move): Reason[] {
  const color = before.board[from]!
  const [left = []] = startsAt(before, from, color)
  const [joined = []] = startsAt(after, to, color)
  if (joined.length > left.length) return fullest(before, 'builds', [{ color, cells: joined }])
  const cells = left.filter((cell) => cell !== from)
  const stillTouches =
    before.rules.shape === 'blocks' && cells.some((cell) => joined.includes(cell))
  return joined.length === left.length || stillTouches
    ? []
    : fullest(before, 'breaks', [{ color, cells }])
}

/** `frees` if the move gives another colour's balls their only place to grow, and `blocks` if it takes their last. */
function otherColors(before: View, after: Layout, { from, to }: Move): Reason[] {
  const others = colors.filter((color) => color !== before.board[from])
  const onlyOn = (open: Layout, shut: Layout, cell: Cell): Start[] =>
    others.flatMap((color) =>
      startsAt(open, cell, color)
        .filter((cells) => cells.length >= FEWEST_BALLS && !canGrow(shut, cells, color))
        .map((cells) => ({ color, cells })),
    )
  return [
    ...fullest(before, 'frees', onlyOn(after, before, from)),
    ...fullest(before, 'blocks', onlyOn(before, after, to)),
  ]
}

/** `opens` if the move joins regions of empty cells, and `seals` if it cuts one apart. */
function room(before: View, after: Layout, { from, to }: Move): Reason[] {
  // A ball that steps out of a dead end shuts the cell that it leaves.
  const leavesHole = isHole(after, from) && !isHole(before, to)
  const sealed = [...cutOff(after, before), ...(leavesHole ? [from] : [])].sort((a, b) => a - b)
  const opened = cutOff(before, after).filter((cell) => cell !== to && !sealed.includes(cell))
  const reasons: Reason[] = [
    { type: 'opens', cells: opened },
    { type: 'seals', cells: sealed },
  ]
  return reasons.filter(({ cells }) => cells.length > 0)
}

interface Start {
  readonly color: Color
  readonly cells: readonly Cell[]
}

/** The reason about the fullest of some starts, if any is worth a word. */
function fullest(view: View, type: Reason['type'], starts: readonly Start[]): Reason[] {
  const { groupSize } = gridOf(view.rules)
  return starts
    .filter(({ color, cells }) => cells.length >= FEWEST_BALLS && canEverClear(view, color))
    .sort((a, b) => b.cells.length - a.cells.length)
    .slice(0, 1)
    .map(({ color, cells }) => ({
      type,
      cells,
      color,
      // Two blocks can hold enough balls between them, and still need the one that joins them.
      missing: Math.max(1, groupSize - cells.length),
    }))
}

function canEverClear({ rules, board, level }: View, color: Color): boolean {
  const isDealt = rules.spawn > 0 && colors.indexOf(color) < colorsDealt(rules, level)
  return isDealt || board.filter((ball) => ball === color).length >= gridOf(rules).groupSize
}

/** From 0 to 1: the share of a group that is there, or a share that grows with the empty cells. */
function weightOf({ cells, missing = HALF_WEIGHT_CELLS }: Reason): number {
  return cells.length / (cells.length + missing)
}
