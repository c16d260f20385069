import { isFree, type Cell, type Layout, type Rules } from '@lines/core'
import { bytesOf, findRegions, gridOf, regions } from '@lines/core/kernel'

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
export function isHole(layout: Layout, cell: Cell): boolean {
  return !sidesOf(layout.rules, cell).some((side) => isFree(layout, side))
}

/** The cells beside a cell, along its row and column. */
export function sidesOf(rules: Rules, cell: Cell): Cell[] {
  const { beside, size } = gridOf(rules)
  return [...beside.subarray(cell * 8, cell * 8 + 4)].filter((side) => side < size)
}

function regionsOf(layout: Layout): Cell[][] {
  findRegions(gridOf(layout.rules), bytesOf(layout))
  const { count, cells, ends } = regions
  return Array.from({ length: count }, (_, i) => [...cells.subarray(ends[i], ends[i + 1])])
}
