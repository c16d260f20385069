import { freeCells, type Cell, type Layout, type Rules } from '@lines/core'
import { gridOf } from '../board/grid.js'

/**
 * The empty cells that are apart on one board and together on another: of the regions of `apart`
 * that reach into one region of `together`, all but the biggest.
 */
export function cutOff(apart: Layout, together: Layout): Cell[] {
  const parts = regionsOf(apart).sort((a, b) => b.length - a.length)
  const lesser = regionsOf(together).flatMap((whole) =>
    parts.filter((part) => part.some((cell) => whole.includes(cell))).slice(1),
  )
  return [...new Set(lesser.flat())].sort((a, b) => a - b)
}

/** Whether no empty cell lies beside a cell. */
export function isHole({ rules, board }: Layout, cell: Cell): boolean {
  return sidesOf(rules, cell).every((side) => board[side] !== null)
}

/** A cell and all that join it along rows and columns through cells that pass a test, in board order. */
export function flood(rules: Rules, start: Cell, passes: (cell: Cell) => boolean): Cell[] {
  // A loop over a set also visits what is added on the way.
  const area = new Set([start])
  for (const cell of area) for (const side of sidesOf(rules, cell)) if (passes(side)) area.add(side)
  return [...area].sort((a, b) => a - b)
}

/** The cells beside a cell, along its row and column. */
export function sidesOf(rules: Rules, cell: Cell): Cell[] {
  const { beside, size } = gridOf(rules)
  return [...beside.subarray(cell * 8, cell * 8 + 4)].filter((side) => side < size)
}

function regionsOf(layout: Layout): Cell[][] {
  const regions: Cell[][] = []
  for (const first of freeCells(layout))
    if (!regions.some((region) => region.includes(first)))
      regions.push(flood(layout.rules, first, (cell) => layout.board[cell] === null))
  return regions
}
