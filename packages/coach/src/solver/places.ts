import { findBlock, found, rectanglesOf, rowsOf, windowsOf, type Grid } from '@lines/core/kernel'
import type { Board } from './board.js'
import { Table } from './table.js'

/** More moves than any game has: the cost of what cannot be done. */
export const NEVER = 1 << 20

/** Cells that one colour could fill and clear, and the fewest moves of its own balls that would take. */
export interface Place {
  readonly cells: readonly number[]
  readonly moves: number
  /** Whether a ball that is already on these cells may have to move, or one of them be filled twice. */
  readonly isLoose: boolean
}

// Past this many, a colour's findings are dropped and worked out again, to bound memory.
const MOST_FINDINGS = 50_000

/** Remembers what `find` says of a colour, which must depend only on where that colour's balls are. */
export function perColor<T>(board: Board, find: (color: number) => T): (color: number) => T {
  let table = new Table()
  let findings: T[] = []
  return (color) => {
    const low = board.lows[color]!
    const high = board.highs[color]!
    const number = table.get(low, high)
    if (number) return findings[number - 1]!
    if (findings.length === MOST_FINDINGS) [table, findings] = [new Table(), []]
    const finding = find(color)
    table.set(low, high, findings.push(finding))
    return finding
  }
}

/** Every line, or every rectangle of squares, of exactly `size` cells. */
interface Forms {
  readonly cells: readonly (readonly number[])[]
  /** For each cell, the numbers of the forms that hold it. */
  readonly through: readonly (readonly number[])[]
  /** Room to count in. */
  readonly missing: Int32Array
}

const formsByGrid = new WeakMap<Grid, Forms[]>()

function formsOf(grid: Grid, size: number): Forms {
  let bySize = formsByGrid.get(grid)
  if (!bySize) formsByGrid.set(grid, (bySize = []))
  if (bySize[size]) return bySize[size]
  const windows =
    size === grid.groupSize
      ? windowsOf(grid)
      : grid.shape === 'lines'
        ? rowsOf(grid, size)
        : size === 6
          ? [...rectanglesOf(grid, 2, 3), ...rectanglesOf(grid, 3, 2)]
          : []
  const through = Array.from({ length: grid.size }, (): number[] => [])
  windows.forEach(({ cells }, form) => cells.forEach((cell) => through[cell]!.push(form)))
  const missing = new Int32Array(windows.length)
  return (bySize[size] = { cells: windows.map(({ cells }) => cells), through, missing })
}

/** The single lines or rectangles of `size` cells that lack at most `spread` balls more than the fullest, fullest first. */
export function placesOf(board: Board, color: number, size: number, spread: number): Place[] {
  const { cells, through, missing } = formsOf(board.grid, size)
  board.work += 4 + (cells.length >> 3)
  let least = size
  missing.fill(size)
  for (let cell = 0; cell < board.grid.size; cell++)
    if (board.cells[cell] === color)
      for (const form of through[cell]!) least = Math.min(least, --missing[form]!)
  const places = []
  for (let moves = least; moves <= Math.min(size, least + spread); moves++)
    for (let form = 0; form < cells.length; form++)
      if (missing[form] === moves) places.push({ cells: cells[form]!, moves, isLoose: false })
  return places
}

/** For each size up to `most`, at least how many moves of a colour make one group of that size. */
export function groupCosts(board: Board, color: number, most: number): number[] {
  const { shape, groupSize } = board.grid
  const costs = Array<number>(most + 1).fill(NEVER)
  const least = (size: number): number => placesOf(board, color, size, 0)[0]?.moves ?? NEVER
  if (most < groupSize) return costs
  if (shape === 'blocks') return blockCosts(board, color, costs)
  if (shape === 'squares') {
    costs[4] = least(4)
    // Bigger groups are several squares round the last ball.
    return most < 6 ? costs : costs.fill(costs[4], 7, 10).fill(least(6), 6, 7)
  }
  // The last ball joins two runs that are each too short to clear, on one axis or on several.
  const longest = Math.min(most, 2 * groupSize - 1)
  for (let size = groupSize; size <= longest; size++) costs[size] = least(size)
  const lines = costs.slice()
  for (let axes = 1; axes < board.grid.axes; axes++)
    for (let size = most; size >= 2 * groupSize - 1; size--)
      for (let line = groupSize; line <= Math.min(longest, size - groupSize + 1); line++)
        costs[size] = Math.min(costs[size]!, costs[size - line + 1]! + lines[line]! - 1)
  return costs
}

/** A block with n moved balls holds those, and at most 3n + 1 of today's patches. */
function blockCosts(board: Board, color: number, costs: number[]): number[] {
  const cells = board.cells.slice()
  const patches = []
  for (let cell = 0; cell < board.grid.size; cell++) {
    if (cells[cell] !== color) continue
    const size = findBlock(board.grid, cells, cell)
    patches.push(size)
    for (let i = 0; i < size; i++) cells[found[i]!] = 0
  }
  board.work += board.grid.size >> 1
  patches.sort((a, b) => a - b)
  let moves = 0
  let reach = patches.pop()!
  for (let size = board.grid.groupSize; size < costs.length; size++) {
    for (; reach < size; moves++) reach += patches.splice(-3).reduce((a, b) => a + b, 1)
    costs[size] = moves
  }
  return costs
}
