import { MOST_CELLS, type Grid } from './grid.js'
import type { State } from './state.js'

/** What is certain to follow from a move, before chance has its say. */
export interface AfterMove {
  readonly cells: Uint8Array
  /** How many balls the move itself cleared. If any, nothing spawns. */
  cleared: number
  /** The colours of the balls that have still to land somewhere unknown. */
  readonly falling: number[]
}

/** An `AfterMove` for `playMove` to write into. */
export function emptyAfterMove({ size }: Grid): AfterMove {
  return { cells: new Uint8Array(size + 1), cleared: 0, falling: [] }
}

const landed: number[] = []

/** Plays a legal move as far as it is certain, and writes the result into `after`. */
export function playMove(state: State, from: number, to: number, after: AfterMove): AfterMove {
  const { grid, nextColors, nextCells } = state
  const { cells, falling } = after
  cells.set(state.cells)
  cells[to] = cells[from]!
  cells[from] = 0
  falling.length = landed.length = 0
  after.cleared = sweep(cells, markLines(grid, cells, to, 0))
  if (after.cleared) return after

  for (let i = 0; i < nextColors.length; i++) {
    const cell = nextCells[i]!
    if (cell < 0 || cells[cell]) falling.push(nextColors[i]!)
    else {
      cells[cell] = nextColors[i]!
      landed.push(cell)
    }
  }
  // A ball that is still falling could lengthen one of these lines, which is too rare to weigh.
  clearLines(grid, cells, landed)
  return after
}

/** Clears every line through any of the cells, all at once. */
export function clearLines(grid: Grid, cells: Uint8Array, through: readonly number[]): void {
  let count = 0
  for (const cell of through) count = markLines(grid, cells, cell, count)
  sweep(cells, count)
}

/** How many balls of `color` run on from `cell` in one of the eight directions, stopping at `lifted`. */
export function runFrom(
  { beside }: Grid,
  cells: Uint8Array,
  cell: number,
  direction: number,
  color: number,
  lifted = -1,
): number {
  let length = 0
  for (
    let at = beside[cell * 8 + direction]!;
    cells[at] === color && at !== lifted;
    at = beside[at * 8 + direction]!
  )
    length++
  return length
}

// Up to 20 spawned balls may each mark four lines across the board.
const marked = new Int16Array(4 * MOST_CELLS)

function markLines(grid: Grid, cells: Uint8Array, cell: number, count: number): number {
  const color = cells[cell]!
  for (let ahead = 0; ahead < grid.axes * 2; ahead += 2) {
    if (
      runFrom(grid, cells, cell, ahead, color) + runFrom(grid, cells, cell, ahead + 1, color) + 1 <
      grid.lineLength
    )
      continue
    for (let direction = ahead; direction < ahead + 2; direction++)
      for (let at = cell; cells[at] === color; at = grid.beside[at * 8 + direction]!)
        marked[count++] = at
  }
  return count
}

function sweep(cells: Uint8Array, count: number): number {
  let swept = 0
  for (let i = 0; i < count; i++) {
    if (cells[marked[i]!]) swept++
    cells[marked[i]!] = 0
  }
  return swept
}
