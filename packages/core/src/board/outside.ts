import { gridOf } from '../kernel/grid.js'
import { findBlock, found } from '../kernel/shapes.js'
import { wallsOf } from '../rules/map.js'
import type { Rules } from '../rules/rules.js'
import type { Cell } from './board.js'

/** The walls that are joined to the edge. They give the board its shape, so no interface draws them as cells. */
export function outerWalls(rules: Rules): Set<Cell> {
  const outer = new Set<Cell>()
  if (!rules.map) return outer
  const grid = gridOf(rules)
  // Walls join as the balls of a block do.
  const walls = new Uint8Array(grid.size)
  for (const cell of wallsOf(rules)) walls[cell] = 1
  for (const cell of wallsOf(rules)) {
    const isAtEdge = grid.beside.subarray(cell * 8, cell * 8 + 4).includes(grid.size)
    if (!isAtEdge || outer.has(cell)) continue
    for (const wall of found.subarray(0, findBlock(grid, walls, cell))) outer.add(wall)
  }
  return outer
}
