import { isFree, type Cell, type Color, type Layout } from '@lines/core'
import { findBlock, found, gridOf, windowsOf } from '@lines/core/kernel'
import { clearedBy } from '../board/state.js'
import { isHole, sidesOf } from './areas.js'

/** The balls of an unfinished group that has room to be finished. */
export interface Start {
  readonly color: Color
  readonly cells: readonly Cell[]
  /** The one ball of another colour that must first step out of their window. */
  readonly blocker?: Cell
  /** What the goal needs, if their group would take some. */
  readonly toward?: 'marks' | 'stones'
}

/** A single ball is a stray, and not the start of a group. */
export const FEWEST_BALLS = 2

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
  const isWild = (at: Cell): boolean => !!layout.wilds?.includes(at)
  const isOwn = (at: Cell): boolean => board[at] === color || isWild(at)
  const isUsable = (at: Cell): boolean => isOwn(at) || isFree(layout, at)
  /** Wilds alone start nothing, for they could become any colour's group. */
  function startIn(place: readonly Cell[]): Start {
    const own = place.filter(isOwn)
    const cells = own.every(isWild) ? [] : own
    const toward = cells.length >= FEWEST_BALLS && bountyIn(layout, place)
    return toward ? { color, cells, toward } : { color, cells }
  }
  if (!isUsable(cell)) return []
  if (grid.shape === 'blocks') {
    const joined = (passes: (at: Cell) => boolean): Cell[] => {
      const passing = board.map((_, at) => Number(at === cell || passes(at)))
      return [...found.slice(0, findBlock(grid, passing, cell)).sort()]
    }
    const hasRoom = joined(isUsable).length >= grid.groupSize
    return hasRoom ? [startIn(joined(isOwn))] : []
  }
  return windowsOf(grid)
    .filter((window) => window.cells.includes(cell))
    .flatMap((window): Start[] => {
      const start = startIn(window.cells)
      const [blocker, second] = window.cells.filter((at) => !isUsable(at))
      if (blocker === undefined) return [start]
      const canMakeWay = second === undefined && board[blocker] && !isHole(layout, blocker)
      return canMakeWay && start.cells.length >= STRONG_START ? [{ ...start, blocker }] : []
    })
    .sort(bestFirst)
}

/** The goal, if it is marks or stones and a group on some cells would take any. */
function bountyIn(layout: Layout, place: readonly Cell[]): Start['toward'] {
  const { rules, marks = [], stones = [] } = layout
  const clear = clearedBy(rules)
  if (clear === 'marks') return place.some((cell) => marks.includes(cell)) ? clear : undefined
  const isBesideStone = (cell: Cell): boolean =>
    sidesOf(rules, cell).some((at) => stones.includes(at))
  return clear === 'stones' && place.some(isBesideStone) ? clear : undefined
}

/**
 * Orders starts: those toward the goal first, and then by the moves that they need, one for each
 * missing ball and one for a blocker.
 */
export function bestFirst(a: Start, b: Start): number {
  const progress = ({ cells, blocker }: Start): number =>
    cells.length - (blocker === undefined ? 0 : 1)
  return Number(!!b.toward) - Number(!!a.toward) || progress(b) - progress(a)
}

/** The starts that hold all of some balls: each is a place where they could grow together. */
function placesFor(layout: Layout, { color, cells: balls }: Start): Start[] {
  const { rules } = layout
  const through =
    rules.shape === 'blocks'
      ? balls.flatMap((ball) => sidesOf(rules, ball)).filter((cell) => isFree(layout, cell))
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
