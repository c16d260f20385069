import { findGroup, type Grid } from '@lines/core/kernel'

/** A bit for every colour that would finish a group on an empty cell, once the ball on `lifted` is gone. */
export function colorsFinishing(grid: Grid, cells: Uint8Array, cell: number, lifted = -1): number {
  const { beside, shape } = grid
  const liftedColor = lifted < 0 ? 0 : cells[lifted]!
  if (liftedColor) cells[lifted] = 0
  let tried = 1
  let finishing = 0
  const directions = shape === 'lines' ? grid.axes * 2 : 4
  // A line of four or more has two balls in a row on one side of its gap, which few cells have.
  const needsPair = shape === 'lines' && grid.groupSize > 3
  for (let direction = 0; direction < directions; direction++) {
    const next = beside[cell * 8 + direction]!
    const color = cells[next]!
    if ((tried >> color) & 1) continue
    if (needsPair && cells[beside[next * 8 + direction]!] !== color) continue
    tried |= 1 << color
    cells[cell] = color
    if (findGroup(grid, cells, cell)) finishing |= 1 << color
  }
  cells[cell] = 0
  if (liftedColor) cells[lifted] = liftedColor
  return finishing
}
