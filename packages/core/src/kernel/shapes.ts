// What balls must form to clear. Searches ask millions of times, so nothing here makes an object.
import type { Cells } from './cells.js'
import { MOST_CELLS, type Grid } from './grid.js'

/** The balls that `findGroup` or `findBlock` last found, each once. */
export const found = new Int16Array(MOST_CELLS)

/** Writes the group through a ball to `found`, and returns its size, or 0 if there is none. */
export function findGroup(grid: Grid, cells: Cells, cell: number): number {
  const size =
    grid.shape === 'lines'
      ? findLines(grid, cells, cell)
      : grid.shape === 'squares'
        ? findSquares(grid, cells, cell)
        : findBlock(grid, cells, cell)
  return size < grid.groupSize ? 0 : size
}

const isFound = new Uint8Array(MOST_CELLS)

/** Writes a ball and all of its colour that join it along rows and columns to `found`, and returns how many. */
export function findBlock(grid: Grid, cells: Cells, cell: number): number {
  const color = cells[cell]
  let count = 0
  isFound[(found[count++] = cell)] = 1
  for (let visited = 0; visited < count; visited++)
    for (let side = 0; side < 4; side++) {
      const next = grid.beside[found[visited]! * 8 + side]!
      if (holds(grid, cells, next, color) && !isFound[next]) isFound[(found[count++] = next)] = 1
    }
  for (let i = 0; i < count; i++) isFound[found[i]!] = 0
  return count
}

function findLines(grid: Grid, cells: Cells, cell: number): number {
  const { axes, beside, groupSize } = grid
  const color = cells[cell]
  let count = 0
  found[count++] = cell
  for (let ahead = 0; ahead < axes * 2; ahead += 2) {
    let end = count
    for (let direction = ahead; direction < ahead + 2; direction++)
      for (
        let at = beside[cell * 8 + direction]!;
        holds(grid, cells, at, color);
        at = beside[at * 8 + direction]!
      )
        found[end++] = at
    if (end - count + 1 >= groupSize) count = end
  }
  return count
}

function findSquares(grid: Grid, cells: Cells, cell: number): number {
  const { beside } = grid
  const color = cells[cell]
  let count = 0
  let sides = 0
  found[count++] = cell
  for (let across = 0; across < 2; across++)
    for (let down = 2; down < 4; down++) {
      const inRow = beside[cell * 8 + across]!
      const inColumn = beside[cell * 8 + down]!
      if (!holds(grid, cells, inRow, color) || !holds(grid, cells, inColumn, color)) continue
      const corner = beside[inRow * 8 + down]!
      if (!holds(grid, cells, corner, color)) continue
      found[count++] = corner
      sides |= (1 << across) | (1 << down)
    }
  for (let side = 0; side < 4; side++)
    if ((sides >> side) & 1) found[count++] = beside[cell * 8 + side]!
  return count
}

function holds({ size }: Grid, cells: Cells, cell: number, color: unknown): boolean {
  if (cell === size) return false
  const ball = cells[cell]
  // With null ruled out first, the JavaScript engine compares two names by address alone.
  return ball !== null && ball === color
}
