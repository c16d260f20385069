// What balls must form to clear. Searches ask millions of times, so nothing here makes an object.
// A wild counts as the colour that is looked for, but no line, square or block is all wild.
import { isPiece, WILD, type Cells, type Content } from './cells.js'
import { MOST_CELLS, type Grid } from './grid.js'

/** The balls that `findGroup` or `findBlock` last found, each once. */
export const found = new Int16Array(MOST_CELLS)

/**
 * Writes a colour's group through a ball to `found`, and returns its size, or 0 if there is none.
 * The ball is of that colour, or wild.
 */
export function findGroup(grid: Grid, cells: Cells, cell: number, color = cells[cell]!): number {
  const size =
    grid.shape === 'lines'
      ? findLines(grid, cells, cell, color)
      : grid.shape === 'squares'
        ? findSquares(grid, cells, cell, color)
        : findBlock(grid, cells, cell, color)
  return size < grid.groupSize ? 0 : size
}

const isFound = new Uint8Array(MOST_CELLS)

/** Writes a ball and all of a colour that join it along rows and columns to `found`, and returns how many. */
export function findBlock(grid: Grid, cells: Cells, cell: number, color = cells[cell]!): number {
  let count = 0
  isFound[(found[count++] = cell)] = 1
  for (let visited = 0; visited < count; visited++)
    for (let side = 0; side < 4; side++) {
      const next = grid.beside[found[visited]! * 8 + side]!
      if (fits(grid.size, cells, next, color) && !isFound[next])
        isFound[(found[count++] = next)] = 1
    }
  for (let i = 0; i < count; i++) isFound[found[i]!] = 0
  return areWild(cells, 0, count) ? 0 : count
}

function findLines(grid: Grid, cells: Cells, cell: number, color: Content): number {
  const { axes, beside, groupSize, size } = grid
  let count = 0
  found[count++] = cell
  for (let ahead = 0; ahead < axes * 2; ahead += 2) {
    let end = count
    let at = cell
    while (fits(size, cells, (at = beside[at * 8 + ahead]!), color)) found[end++] = at
    at = cell
    while (fits(size, cells, (at = beside[at * 8 + ahead + 1]!), color)) found[end++] = at
    if (end - count + 1 < groupSize) continue
    if (!isPiece(cells[cell], WILD) || !areWild(cells, count, end)) count = end
  }
  return count
}

function findSquares(grid: Grid, cells: Cells, cell: number, color: Content): number {
  const { beside } = grid
  let count = 0
  let sides = 0
  found[count++] = cell
  for (let across = 0; across < 2; across++)
    for (let down = 2; down < 4; down++) {
      const inRow = beside[cell * 8 + across]!
      const inColumn = beside[cell * 8 + down]!
      if (!fits(grid.size, cells, inRow, color) || !fits(grid.size, cells, inColumn, color))
        continue
      const corner = beside[inRow * 8 + down]!
      if (!fits(grid.size, cells, corner, color)) continue
      if ([cell, inRow, inColumn, corner].every((at) => isPiece(cells[at], WILD))) continue
      found[count++] = corner
      sides |= (1 << across) | (1 << down)
    }
  for (let side = 0; side < 4; side++)
    if ((sides >> side) & 1) found[count++] = beside[cell * 8 + side]!
  return count
}

function fits(size: number, cells: Cells, cell: number, color: Content): boolean {
  if (cell === size) return false
  const ball = cells[cell]
  // Each comparison meets one type alone, which the JavaScript engine makes many times quicker.
  if (ball === null) return false
  if (typeof ball !== 'number') return ball === color
  return ball === WILD || (typeof color === 'number' && ball === color)
}

/** Whether the balls in a stretch of `found` are all wild. */
function areWild(cells: Cells, start: number, end: number): boolean {
  for (let i = start; i < end; i++) if (!isPiece(cells[found[i]!], WILD)) return false
  return true
}
