import { MOST_CELLS } from '../kernel/grid.js'
import { cellsWith } from '../rules/map.js'
import { isCell, isFree, type Cell, type Layout } from './board.js'

const UNSEEN = -1

// Every search reuses these, as allocating them would cost more than the search. No caller ever gets one.
// A step is `previous << 10 | cell`, and a cell is stepped into from at most four sides.
const cameFrom = new Int16Array(MOST_CELLS)
const stacks = [new Int32Array(4 * MOST_CELLS), new Int32Array(4 * MOST_CELLS)] as const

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
  const path = [from]
  for (let cell = from; cell !== to;) path.push((cell = cameFrom[cell]!))
  return path
}

/**
 * A* with two stacks in place of a heap. A step towards the goal keeps the estimated length, and a
 * step away adds two, so all the steps towards it are tried before any of the detours. On an open
 * board it visits only the path itself.
 */
function search({ rules, board, stones }: Layout, start: Cell, goal: Cell): boolean {
  const { width } = rules
  const goalColumn = goal % width
  const goalRowStart = goal - goalColumn
  let direct = stacks[0]
  let detours = stacks[1]
  let directCount = 1
  let detourCount = 0
  const consider = (previous: Cell, cell: Cell, closer: boolean): void => {
    if (cell !== goal && (board[cell] !== null || cameFrom[cell] !== UNSEEN)) return
    if (closer) direct[directCount++] = (previous << 10) | cell
    else detours[detourCount++] = (previous << 10) | cell
  }

  cameFrom.fill(UNSEEN, 0, board.length)
  // A cell that counts as seen is never stepped into.
  if (rules.map) for (const cell of cellsWith(rules, 'x')) cameFrom[cell] = cell
  if (stones) for (const cell of stones) cameFrom[cell] = cell
  direct[0] = start
  while (directCount + detourCount > 0) {
    if (directCount === 0) {
      ;[direct, detours] = [detours, direct]
      directCount = detourCount
      detourCount = 0
    }
    const step = direct[--directCount]!
    const cell = step & 1023
    if (cameFrom[cell] !== UNSEEN) continue
    cameFrom[cell] = step >> 10
    if (cell === goal) return true

    const column = cell % width
    if (column > 0) consider(cell, cell - 1, column > goalColumn)
    if (column < width - 1) consider(cell, cell + 1, column < goalColumn)
    if (cell >= width) consider(cell, cell - width, cell >= goalRowStart + width)
    if (cell + width < board.length) consider(cell, cell + width, cell < goalRowStart)
  }
  return false
}
