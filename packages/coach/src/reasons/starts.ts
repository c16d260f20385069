import type { Cell, Color, Layout } from '@lines/core'
import { findBlock, found, gridOf, windowsOf } from '@lines/core/kernel'
import { isHole, sidesOf } from './areas.js'

/** The balls of an unfinished group that has room to be finished. */
export interface Start {
  readonly color: Color
  readonly cells: readonly Cell[]
  /** The one ball of another colour that must first step out of their window. */
  readonly blocker?: Cell
}

/** So many balls are worth clearing a way for, and worth a word when they gain or lose any room. */
export const STRONG_START = 3

/**
 * The starts of a colour through a cell, the best first: the balls in each window that has no other
 * colour in it, or under `blocks`, those that join at the cell. The window of a strong start may
 * have one blocker, if that has an empty cell beside it. The cell may be empty.
 */
export function startsAt(layout: Layout, cell: Cell, color: Color): Start[] {
  const { board, rules } = layout
  const grid = gridOf(rules)
  const isOwn = (at: Cell): boolean => board[at] === color
  const isUsable = (at: Cell): boolean => isOwn(at) || board[at] === null
  if (!isUsable(cell)) return []
  if (grid.shape === 'blocks') {
    const joined = (passes: (at: Cell) => boolean): Cell[] => {
      const passing = board.map((_, at) => Number(at === cell || passes(at)))
      return [...found.slice(0, findBlock(grid, passing, cell)).sort()]
    }
    const hasRoom = joined(isUsable).length >= grid.groupSize
    return hasRoom ? [{ color, cells: joined(isOwn).filter(isOwn) }] : []
  }
  return windowsOf(grid)
    .filter((window) => window.cells.includes(cell))
    .flatMap((window): Start[] => {
      const cells = window.cells.filter(isOwn)
      const [blocker, second] = window.cells.filter((at) => !isUsable(at))
      if (blocker === undefined) return [{ color, cells }]
      const canMakeWay = second === undefined && !isHole(layout, blocker)
      return canMakeWay && cells.length >= STRONG_START ? [{ color, cells, blocker }] : []
    })
    .sort(bestFirst)
}

/** Orders starts by the moves that they need, one for each missing ball and one for a blocker. */
export function bestFirst(a: Start, b: Start): number {
  const progress = ({ cells, blocker }: Start): number =>
    cells.length - (blocker === undefined ? 0 : 1)
  return progress(b) - progress(a)
}

/** The starts that hold all of some balls: each is a place where they could grow together. */
function placesFor(layout: Layout, { color, cells: balls }: Start): Start[] {
  const { board, rules } = layout
  const through =
    rules.shape === 'blocks'
      ? balls.flatMap((ball) => sidesOf(rules, ball)).filter((cell) => board[cell] === null)
      : balls.slice(0, 1)
  return through
    .flatMap((cell) => startsAt(layout, cell, color))
    .filter(({ cells }) => balls.every((ball) => cells.includes(ball)))
}

/** Whether a start on one board has less room on another, by enough to be worth a word. */
export function hasLessRoom(start: Start, roomy: Layout, tight: Layout): boolean {
  const isOpen = ({ blocker }: Start): boolean => blocker === undefined
  const places = placesFor(tight, start)
  if (!isOpen(start)) return places.length === 0
  const open = places.filter(isOpen)
  if (open.length === 0) return true
  // One window among several matters little to a pair, or to a part of a fuller start.
  return (
    roomy.rules.shape !== 'blocks' &&
    start.cells.length >= STRONG_START &&
    open.every(({ cells }) => cells.length === start.cells.length) &&
    open.length < placesFor(roomy, start).filter(isOpen).length
  )
}
