import type { Rules } from '../rules/rules.js'
import { cellAt, coordsOf, type Cell, type Layout, type Tool } from './board.js'

// How far a tool reaches from its cell, along rows and columns.
const REACH: Record<Tool, number> = { hammer: 0, bomb: 1 }

/** The cells that a tool reaches, whatever they hold, in board order. There are none from off the board. */
export function toolArea(rules: Rules, tool: Tool, cell: Cell): Cell[] {
  const { row, column } = coordsOf(rules, cell)
  if (!Number.isInteger(cell) || cellAt(rules, row, column) < 0) return []
  const reach = REACH[tool]
  const area: Cell[] = []
  for (let down = -reach; down <= reach; down++)
    for (let right = -reach; right <= reach; right++)
      area.push(cellAt(rules, row + down, column + right))
  return area.filter((at) => at >= 0)
}

/** The cells of the balls and stones that a tool would remove, in board order. */
export function toolTargets({ rules, board, stones }: Layout, tool: Tool, cell: Cell): Cell[] {
  return toolArea(rules, tool, cell).filter((at) => board[at] || stones?.includes(at))
}
