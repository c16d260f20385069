import { cellAt, coordsOf, isCell, type Cell, type Layout, type Tool } from './board.js'

// How far a tool reaches from its cell, along rows and columns.
const REACH: Record<Tool, number> = { hammer: 0, bomb: 1 }

/** The cells of the balls and stones that a tool would remove, in board order. */
export function toolTargets(layout: Layout, tool: Tool, cell: Cell): Cell[] {
  if (!isCell(layout, cell)) return []
  const { row, column } = coordsOf(layout.rules, cell)
  const reach = REACH[tool]
  const targets: Cell[] = []
  for (let down = -reach; down <= reach; down++)
    for (let right = -reach; right <= reach; right++) {
      const target = cellAt(layout.rules, row + down, column + right)
      if (layout.board[target] || layout.stones?.includes(target)) targets.push(target)
    }
  return targets
}
