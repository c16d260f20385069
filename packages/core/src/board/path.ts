import { gridOf, MOST_CELLS } from '../kernel/grid.js'
import { wallsOf } from '../rules/map.js'
import { isCell, isFree, type Cell, type Layout } from './board.js'

const UNSEEN = -1

// Every search reuses these, as allocating them would cost more than the search. No caller ever gets one.
// A step is `previous << 10 | cell`, and a cell is stepped into from at most four sides.
const cameFrom = new Int16Array(MOST_CELLS + 1)
const stacks = [new Int32Array(4 * MOST_CELLS + 1), new Int32Array(4 * MOST_CELLS + 1)] as const

/** A shortest path for the ball on `from` to the free cell `to`, both included, or `null`. */
export function findPath(position: Layout, from: Cell, to: Cell): Cell[] | null {
  const { board } = position
  if (
    !isCell(position, from) ||
    !isCell(position, to) ||
    board[from] === null ||
    !isFree(position, to)
  )
    return null
  // Searching backwards lets the path be read off forwards.
  if (!search(position, to, from)) return null
  let length = 1
  for (let cell = from; cell !== to; cell = cameFrom[cell]!) length++
  const path = Array<Cell>(length)
  for (let i = 0, cell = from; i < length; cell = cameFrom[cell]!) path[i++] = cell
  return path
}

/**
 * A* with two stacks in place of a heap. A step towards the goal keeps the estimated length, and a
 * step away adds two, so all the steps towards it are tried before any of the detours. On an open
 * board it visits only the path itself.
 */
function search({ rules, board, stones }: Layout, start: Cell, goal: Cell): boolean {
  const { width } = rules
  const { beside, size } = gridOf(rules)
  const goalColumn = goal % width
  const goalRowStart = goal - goalColumn
  let direct = stacks[0]
  let detours = stacks[1]
  let directCount = 1
  let detourCount = 0

  cameFrom.fill(UNSEEN, 0, size)
  // A cell that counts as seen is never stepped into.
  cameFrom[size] = size
  for (const cell of wallsOf(rules)) cameFrom[cell] = cell
  if (stones) for (const cell of stones) cameFrom[cell] = cell
  direct[0] = start
  while (directCount + detourCount > 0) {
    if (directCount === 0) {
      const spent = direct
      direct = detours
      detours = spent
      directCount = detourCount
      detourCount = 0
    }
    const step = direct[--directCount]!
    const cell = step & 1023
    if (cameFrom[cell] !== UNSEEN || (board[cell] !== null && cell !== goal)) continue
    cameFrom[cell] = step >> 10
    if (cell === goal) return true

    // Branches here are as likely taken as not, which is slow. So each step is written to both
    // stacks, and only one of them grows.
    const column = cell % width
    const closerSides =
      Number(column < goalColumn) |
      (Number(column > goalColumn) << 1) |
      (Number(cell < goalRowStart) << 2) |
      (Number(cell >= goalRowStart + width) << 3)
    for (let i = 0; i < 4; i++) {
      // The last to be stacked is tried first, and this order decides among equal paths.
      const side = i ^ 1
      const closer = (closerSides >> side) & 1
      direct[directCount] = detours[detourCount] = (cell << 10) | beside[cell * 8 + side]!
      directCount += closer
      detourCount += 1 - closer
    }
  }
  return false
}
