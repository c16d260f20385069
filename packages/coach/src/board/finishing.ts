// Finds the moves that clear: first the few cells where one may, and then each move to them.
import { colors } from '@lines/core'
import { findGroup, WILD, type Grid } from '@lines/core/kernel'

const ANY_BALL = ~0

/** A bit for every ball that may finish a group on an empty cell. A ball without its bit cannot. */
export function ballsFinishing(grid: Grid, cells: Uint8Array, cell: number): number {
  const { beside, shape } = grid
  let tried = 1
  let finishing = 0
  const directions = shape === 'lines' ? grid.axes * 2 : 4
  // A line of four or more has two balls in a row on one side of its gap, which few cells have.
  const needsPair = shape === 'lines' && grid.groupSize > 3
  for (let direction = 0; direction < directions; direction++) {
    const next = beside[cell * 8 + direction]!
    const color = cells[next]!
    if ((tried >> color) & 1 || color > WILD) continue
    if (color === WILD) return ANY_BALL
    const second = cells[beside[next * 8 + direction]!]
    if (needsPair && second !== color && second !== WILD) continue
    tried |= 1 << color
    cells[cell] = color
    if (findGroup(grid, cells, cell)) finishing |= (1 << color) | (1 << WILD)
    cells[cell] = 0
  }
  return finishing
}

/** Whether a move would clear. The board is left as it was. */
export function wouldClear(grid: Grid, cells: Uint8Array, from: number, to: number): boolean {
  const ball = (cells[to] = cells[from]!)
  cells[from] = 0
  let size = ball === WILD ? 0 : findGroup(grid, cells, to)
  for (let color = 1; ball === WILD && !size && color <= colors.length; color++)
    size = findGroup(grid, cells, to, color)
  cells[to] = 0
  cells[from] = ball
  return size > 0
}
