import type { Rules } from '@lines/core'

/** The layout of a board, worked out once. A window is a set of cells just big enough to hold a group. */
export interface Grid {
  readonly width: number
  readonly height: number
  readonly size: number
  readonly shape: NonNullable<Rules['shape']>
  /** The fewest balls that clear. */
  readonly groupSize: number
  /** How many directions a line may run in: 2, or 4 with diagonals. */
  readonly axes: number
  /** At `cell * 8 + axis * 2`, the next cell along an axis and then the one before. A wall is `size`. */
  readonly beside: Int16Array
  /** Every line's or square's window. A block can take any form, so blocks have none. */
  readonly windows: readonly Window[]
}

/** A line's cells in order along its axis, or a square's row by row with axis 0. */
export interface Window {
  readonly axis: number
  readonly cells: readonly number[]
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
export function gridOf({ width, height, lineLength, diagonals, shape = 'lines' }: Rules): Grid {
  const groupSize = shape === 'squares' ? 4 : lineLength
  const axes = diagonals ? 4 : 2
  if (
    latest?.width === width &&
    latest.height === height &&
    latest.shape === shape &&
    latest.groupSize === groupSize &&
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
  const frame = { width, height, size, axes, beside }
  const windows =
    shape === 'lines'
      ? rowsOf(frame, groupSize)
      : shape === 'squares'
        ? rectanglesOf(frame, 2, 2)
        : []
  return (latest = { width, height, size, shape, groupSize, axes, beside, windows })
}

/** Every straight row of `length` cells. */
export function rowsOf(
  { size, axes, beside }: Pick<Grid, 'size' | 'axes' | 'beside'>,
  length: number,
): Window[] {
  const windows = []
  for (let axis = 0; axis < axes; axis++)
    for (let first = 0; first < size; first++) {
      const cells = []
      for (
        let cell = first;
        cell < size && cells.length < length;
        cell = beside[cell * 8 + axis * 2]!
      )
        cells.push(cell)
      if (cells.length === length) windows.push({ axis, cells })
    }
  return windows
}

/** Every rectangle of some columns and rows. */
export function rectanglesOf(
  { width, height }: Pick<Grid, 'width' | 'height'>,
  columns: number,
  rows: number,
): Window[] {
  const offsets = Array.from(
    { length: columns * rows },
    (_, i) => Math.floor(i / columns) * width + (i % columns),
  )
  const windows = []
  for (let top = 0; top + rows <= height; top++)
    for (let left = 0; left + columns <= width; left++)
      windows.push({ axis: 0, cells: offsets.map((offset) => top * width + left + offset) })
  return windows
}
