import { windowsOf, type Grid } from '@lines/core/kernel'
import { LINE, PATTERNS, patterns, SHAPES, type Patterns } from './patterns.js'
import { TABLES } from './slots.js'

/** The most cells of a board that the weights are used on. */
export const MOST_LEARNED_CELLS = 12 * 12

/** A grid's windows and patches, laid out flat for the tables. */
export interface Tiling extends Patterns {
  readonly grid: Grid
  readonly windowCount: number
  /** Five cells for each window, from the end that is nearer a wall. */
  readonly windowCells: Uint8Array
  /** Each window's first slot. */
  readonly windowSlots: Int16Array
  /** The same number for windows along one row, column or diagonal. */
  readonly windowRows: Int16Array
  /** From `memberStarts[cell]` on, `window * 8 + place` for each window that holds the cell. */
  readonly members: Int16Array
  readonly memberStarts: Int16Array
  /** At `window * size + cell`, the cell's place in the window plus 1, or 0. */
  readonly placeIn: Uint8Array
  /** Each cell's first slot. */
  readonly patchSlots: Int16Array
}

const tilings = new WeakMap<Grid, Tiling>()

/** The tiling of a grid. */
export function tilingOf(grid: Grid): Tiling {
  let tiling = tilings.get(grid)
  if (!tiling) tilings.set(grid, (tiling = createTiling(grid)))
  return tiling
}

/** Writes each window's code. */
export function readWindows(
  { windowCount, windowCells }: Tiling,
  cells: Uint8Array,
  codes: Int32Array,
): void {
  for (let window = 0, i = 0; window < windowCount; window++, i += LINE)
    codes[window] =
      cells[windowCells[i]!]! +
      9 * cells[windowCells[i + 1]!]! +
      81 * cells[windowCells[i + 2]!]! +
      729 * cells[windowCells[i + 3]!]! +
      6561 * cells[windowCells[i + 4]!]!
}

/** Writes the nine bits of each cell's patch, row by row. A wall counts as a ball. */
export function readPatches({ width, size }: Grid, cells: Uint8Array, patches: Int32Array): void {
  let above = -1
  let here = rowBits(cells, 0, width)
  for (let first = 0; first < size; first += width) {
    const below = first + width < size ? rowBits(cells, first + width, width) : -1
    for (let x = 0; x < width; x++)
      patches[first + x] = ((above >> x) & 7) | (((here >> x) & 7) << 3) | (((below >> x) & 7) << 6)
    above = here
    here = below
  }
}

function rowBits(cells: Uint8Array, first: number, width: number): number {
  let bits = 1
  for (let cell = first + width - 1; cell >= first; cell--)
    bits = (bits << 1) | (-cells[cell]! >>> 31)
  return (bits << 1) | 1
}

function createTiling(grid: Grid): Tiling {
  const { size, beside } = grid
  /** The steps from a cell to the wall in one of the eight directions, and the last cell on the way. */
  function walk(cell: number, direction: number): { steps: number; last: number } {
    let steps = 0
    for (; beside[cell * 8 + direction] !== size; cell = beside[cell * 8 + direction]!) steps++
    return { steps, last: cell }
  }
  const windows = windowsOf(grid).map(({ axis, cells }) => {
    const behind = walk(cells[0]!, axis * 2 + 1)
    const ahead = walk(cells.at(-1)!, axis * 2).steps
    const across = Math.min(
      walk(cells[0]!, (axis ^ 1) * 2).steps,
      walk(cells[0]!, (axis ^ 1) * 2 + 1).steps,
    )
    return {
      cells: ahead < behind.steps ? [...cells].reverse() : cells,
      row: axis * size + behind.last,
      place: placeOf(axis, behind.steps, ahead, across),
    }
  })

  const everyCell = Array.from({ length: size }, (_, cell) => cell)
  const placeIn = new Uint8Array(windows.length * size)
  const memberships = everyCell.map((): number[] => [])
  windows.forEach(({ cells }, window) =>
    cells.forEach((cell, place) => {
      placeIn[window * size + cell] = place + 1
      memberships[cell]!.push(window * 8 + place)
    }),
  )
  let start = 0
  return {
    ...patterns(),
    grid,
    windowCount: windows.length,
    windowCells: Uint8Array.from(windows.flatMap(({ cells }) => cells)),
    windowSlots: Int16Array.from(windows, ({ place }) => TABLES.window + place * PATTERNS),
    windowRows: Int16Array.from(windows, ({ row }) => row),
    members: Int16Array.from(memberships.flat()),
    memberStarts: Int16Array.from([0, ...memberships.map(({ length }) => (start += length))]),
    placeIn,
    patchSlots: Int16Array.from(
      everyCell,
      (cell) =>
        TABLES.patch +
        SHAPES * beside.subarray(cell * 8, cell * 8 + 4).filter((side) => side === size).length,
    ),
  }
}

/**
 * Sorts windows by how the walls hem them in, the same way on any board. A straight one is 0, 1 or
 * more cells from the wall beside it, and ends at a wall or not. A diagonal one is on a short
 * diagonal, ends at a wall, or neither.
 */
function placeOf(axis: number, behind: number, ahead: number, across: number): number {
  const open = behind && ahead ? 1 : 0
  if (axis < 2) return Math.min(across, 2) * 2 + open
  return behind + ahead < 2 ? 6 : 7 + open
}
