import type { Rules } from '@lines/core'

/** The shape of a board, worked out once. A window is a row of cells just long enough to hold a line. */
export interface Grid {
  readonly width: number
  readonly height: number
  readonly size: number
  readonly lineLength: number
  /** How many directions a line may run in: 2, or 4 with diagonals. */
  readonly axes: number
  /** At `cell * 8 + axis * 2`, the next cell along an axis and then the one before. A wall is `size`. */
  readonly beside: Int16Array
  /** The cells of each window in order along its axis. */
  readonly windows: readonly { readonly axis: number; readonly cells: readonly number[] }[]
}

/** The most cells that any rules allow. */
export const MOST_CELLS = 26 * 26

// Rows and columns come first, so a cell's first four neighbours are those that a ball can roll to.
const AXES = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
] as const

let latest: Grid | undefined

/** The grid of some rules. Only the last is remembered, so that many sets of rules cannot fill memory. */
export function gridOf({ width, height, lineLength, diagonals }: Rules): Grid {
  const axes = diagonals ? 4 : 2
  if (
    latest?.width === width &&
    latest.height === height &&
    latest.lineLength === lineLength &&
    latest.axes === axes
  )
    return latest

  const size = width * height
  const beside = Int16Array.from({ length: size * 8 }, (_, i) => {
    const [down, right] = AXES[(i >> 1) & 3]!
    const sign = i & 1 ? -1 : 1
    const row = Math.floor((i >> 3) / width) + sign * down
    const column = ((i >> 3) % width) + sign * right
    return row >= 0 && row < height && column >= 0 && column < width ? row * width + column : size
  })
  const windows = []
  for (let axis = 0; axis < axes; axis++)
    for (let first = 0; first < size; first++) {
      const cells = []
      for (
        let cell = first;
        cell < size && cells.length < lineLength;
        cell = beside[cell * 8 + axis * 2]!
      )
        cells.push(cell)
      if (cells.length === lineLength) windows.push({ axis, cells })
    }
  return (latest = { width, height, size, lineLength, axes, beside, windows })
}
