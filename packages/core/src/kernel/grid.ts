import { groupSize, type Rules, type Shape } from '../rules/rules.js'

/** The geometry of a board, worked out once. */
export interface Grid {
  readonly width: number
  readonly height: number
  readonly size: number
  readonly shape: Shape
  /** The fewest balls that clear. */
  readonly groupSize: number
  /** How many directions a line may run in: 2, or 4 with diagonals. */
  readonly axes: number
  /** At `cell * 8 + axis * 2`, the next cell along an axis and then the one before. Off the board it is `size`. */
  readonly beside: Int16Array
}

/** The rules that a grid depends on. */
export type GridRules = Pick<Rules, 'width' | 'height' | 'lineLength' | 'diagonals' | 'shape'>

/** The most cells that any rules allow. */
export const MOST_CELLS = 676

// Rows and columns come first, so a cell's first four neighbours are those that a ball can roll to.
const DOWN = [0, 0, 1, -1, 1, -1, 1, -1]
const RIGHT = [1, -1, 0, 0, 1, -1, -1, 1]

// Enough for a server with mixed rules, and few enough that rules without end cannot fill memory.
const MOST_GRIDS = 32
const grids = new Map<number, Grid>()

// Every turn asks, and even a map's lookup shows in its time.
let latest: { readonly key: number; readonly grid: Grid } | undefined

/** The grid of some rules. Equal rules share one, so it can be the key of what is worked out from it. */
export function gridOf(rules: GridRules): Grid {
  const { width, height, diagonals, shape } = rules
  const form = shape === 'squares' ? 2 : shape === 'blocks' ? 4 : 0
  const key = ((groupSize(rules) * 32 + width) * 32 + height) * 8 + form + Number(diagonals)
  if (latest?.key === key) return latest.grid
  let grid = grids.get(key)
  if (!grid) {
    if (grids.size === MOST_GRIDS) grids.delete(grids.keys().next().value!)
    grids.set(key, (grid = createGrid(rules)))
  }
  latest = { key, grid }
  return grid
}

function createGrid(rules: GridRules): Grid {
  const { width, height, diagonals, shape = 'lines' } = rules
  const size = width * height
  const beside = new Int16Array(size * 8).map((_, i) => {
    const row = Math.floor((i >> 3) / width) + DOWN[i & 7]!
    const column = ((i >> 3) % width) + RIGHT[i & 7]!
    return row >= 0 && row < height && column >= 0 && column < width ? row * width + column : size
  })
  return {
    width,
    height,
    size,
    shape,
    groupSize: groupSize(rules),
    axes: diagonals ? 4 : 2,
    beside,
  }
}
