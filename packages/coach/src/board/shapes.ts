import { MOST_CELLS, type Grid } from './grid.js'

/** Clears the group through one ball, and returns its size, or 0 if there is none. */
export function clearGroupAt(grid: Grid, cells: Uint8Array, cell: number): number {
  const size = findGroup(grid, cells, cell)
  for (let i = 0; i < size; i++) cells[found[i]!] = 0
  return size
}

/** Clears every group through any of some balls, all at once, and returns their sizes. Groups that share a ball are one. */
export function clearGroups(grid: Grid, cells: Uint8Array, through: readonly number[]): number[] {
  let groups: number[][] = []
  for (const cell of through) {
    const size = findGroup(grid, cells, cell)
    if (!size) continue
    const group = [...found.subarray(0, size)]
    const apart = groups.filter((other) => !other.some((ball) => group.includes(ball)))
    const joined = group.concat(...groups.filter((other) => !apart.includes(other)))
    groups = [...apart, [...new Set(joined)]]
  }
  for (const group of groups) for (const cell of group) cells[cell] = 0
  return groups.map(({ length }) => length)
}

/** A bit for every colour that would finish a group on an empty cell, once the ball on `lifted` is gone. */
export function colorsFinishing(grid: Grid, cells: Uint8Array, cell: number, lifted = -1): number {
  const liftedColor = lifted < 0 ? 0 : cells[lifted]!
  if (liftedColor) cells[lifted] = 0
  let tried = 1
  let finishing = 0
  const directions = grid.shape === 'lines' ? grid.axes * 2 : 4
  for (let direction = 0; direction < directions; direction++) {
    const color = cells[grid.beside[cell * 8 + direction]!]!
    if ((tried >> color) & 1) continue
    tried |= 1 << color
    cells[cell] = color
    if (findGroup(grid, cells, cell)) finishing |= 1 << color
  }
  cells[cell] = 0
  if (liftedColor) cells[lifted] = liftedColor
  return finishing
}

/** The balls that `findGroup` or `findBlock` last found, each once. */
export const found = new Int16Array(MOST_CELLS)

/** Writes the group through a ball to `found`, and returns its size, or 0 if there is none. */
export function findGroup(grid: Grid, cells: Uint8Array, cell: number): number {
  const size =
    grid.shape === 'lines'
      ? findLines(grid, cells, cell)
      : grid.shape === 'squares'
        ? findSquares(grid, cells, cell)
        : findBlock(grid, cells, cell)
  return size < grid.groupSize ? 0 : size
}

/** Writes a ball and all of its colour that join it along rows and columns to `found`, and returns how many. */
export function findBlock({ beside }: Grid, cells: Uint8Array, cell: number): number {
  const color = cells[cell]!
  let count = 0
  // A ball is off the board while the search lasts, so that it is found only once.
  cells[(found[count++] = cell)] = 0
  for (let visited = 0; visited < count; visited++)
    for (let side = 0; side < 4; side++) {
      const next = beside[found[visited]! * 8 + side]!
      if (cells[next] === color) cells[(found[count++] = next)] = 0
    }
  for (let i = 0; i < count; i++) cells[found[i]!] = color
  return count
}

function findLines({ axes, beside, groupSize }: Grid, cells: Uint8Array, cell: number): number {
  const color = cells[cell]!
  let count = 0
  found[count++] = cell
  for (let ahead = 0; ahead < axes * 2; ahead += 2) {
    let end = count
    for (let direction = ahead; direction < ahead + 2; direction++)
      for (
        let at = beside[cell * 8 + direction]!;
        cells[at] === color;
        at = beside[at * 8 + direction]!
      )
        found[end++] = at
    if (end - count + 1 >= groupSize) count = end
  }
  return count
}

function findSquares({ beside }: Grid, cells: Uint8Array, cell: number): number {
  const color = cells[cell]!
  let count = 0
  let sides = 0
  found[count++] = cell
  for (let across = 0; across < 2; across++)
    for (let down = 2; down < 4; down++) {
      const neighbour = beside[cell * 8 + across]!
      if (cells[neighbour] !== color || cells[beside[cell * 8 + down]!] !== color) continue
      const corner = beside[neighbour * 8 + down]!
      if (cells[corner] !== color) continue
      found[count++] = corner
      sides |= (1 << across) | (1 << down)
    }
  for (let side = 0; side < 4; side++)
    if ((sides >> side) & 1) found[count++] = beside[cell * 8 + side]!
  return count
}
