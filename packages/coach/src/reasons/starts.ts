import type { Cell, Color, Layout } from '@lines/core'
import { gridOf } from '../board/grid.js'
import { flood, sidesOf } from './areas.js'

/**
 * The starts of a colour through a cell, the fullest first. A start is the balls of an unfinished
 * group that has room to be finished: those in a window with no other colour in it, or under
 * `blocks`, those that join at the cell. The cell may be empty.
 */
export function startsAt(layout: Layout, cell: Cell, color: Color): Cell[][] {
  const { board, rules } = layout
  const { shape, windows, groupSize } = gridOf(rules)
  const isOwn = (at: Cell): boolean => board[at] === color
  const isUsable = (at: Cell): boolean => isOwn(at) || board[at] === null
  if (!isUsable(cell)) return []
  if (shape === 'blocks')
    return flood(rules, cell, isUsable).length < groupSize
      ? []
      : [flood(rules, cell, isOwn).filter(isOwn)]
  return windows
    .filter(({ cells }) => cells.includes(cell) && cells.every(isUsable))
    .map(({ cells }) => cells.filter(isOwn))
    .sort((a, b) => b.length - a.length)
}

/** Whether some balls of one colour have a place to grow together. */
export function canGrow(layout: Layout, balls: readonly Cell[], color: Color): boolean {
  const { board, rules } = layout
  const places =
    rules.shape === 'blocks'
      ? balls.flatMap((ball) => sidesOf(rules, ball)).filter((cell) => board[cell] === null)
      : balls.slice(0, 1)
  return places.some((cell) =>
    startsAt(layout, cell, color).some((start) => balls.every((ball) => start.includes(ball))),
  )
}
