import { MOST_CELLS, type Grid } from './grid.js'

/** The connected sets of empty cells. One value is reused, so read it before the next `findRegions`. */
export const regions = {
  count: 0,
  /** Each cell's region, counted from 1. Any other cell has 0, and so has the one off the board. */
  of: new Int16Array(MOST_CELLS + 1),
  /** The empty cells, region by region. Region r runs from `ends[r - 1]` up to `ends[r]`. */
  cells: new Int16Array(MOST_CELLS),
  ends: new Int16Array(MOST_CELLS + 1),
}

/** Fills `regions` for a board, and returns how many of its cells are empty. */
export function findRegions({ size, beside }: Grid, board: Uint8Array): number {
  const { of, cells, ends } = regions
  of.fill(0, 0, size + 1)
  let count = 0
  let found = 0
  for (let start = 0; start < size; start++) {
    if (board[start]! | of[start]!) continue
    of[start] = ++count
    cells[found] = start
    for (let visited = found++; visited < found; visited++) {
      const sides = cells[visited]! * 8
      for (let side = sides; side < sides + 4; side++) {
        const cell = beside[side]!
        if (cell === size || board[cell]! | of[cell]!) continue
        of[cell] = count
        cells[found++] = cell
      }
    }
    ends[count] = found
  }
  regions.count = count
  return found
}
