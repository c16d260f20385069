// A window is a set of cells just big enough to hold a group.
import type { Grid } from './grid.js'

/** A line's cells in order along its axis, or a square's row by row with axis 0. */
export interface Window {
  readonly axis: number
  readonly cells: readonly number[]
}

const remembered = new WeakMap<Grid, readonly Window[]>()

/** Every line's or square's window. A block can take any form, so blocks have none. */
export function windowsOf(grid: Grid): readonly Window[] {
  if (grid.shape === 'blocks') return []
  if (!remembered.has(grid))
    remembered.set(
      grid,
      grid.shape === 'lines' ? rowsOf(grid, grid.groupSize) : rectanglesOf(grid, 2, 2),
    )
  return remembered.get(grid)!
}

/** Every straight row of `length` cells. */
export function rowsOf({ size, axes, beside }: Grid, length: number): Window[] {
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
export function rectanglesOf({ width, height }: Grid, columns: number, rows: number): Window[] {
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
