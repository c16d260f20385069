import { toolTargets, type Cell, type Position, type Tool } from '@lines/core'
import { some } from '../output.js'

/** What a tool would do on a cell, and how to use it or put it away. */
export function describeAim(position: Position, tool: Tool, cell: Cell): string {
  const targets = toolTargets(position, tool, cell)
  const balls = targets.filter((target) => position.board[target]).length
  const stones = targets.length - balls
  const removed = [balls && some(balls, 'ball'), stones && some(stones, 'stone')].filter(Boolean)
  return removed.length
    ? `The ${tool} removes ${removed.join(' and ')} here. Enter uses it, Escape puts it away.`
    : `The ${tool} removes nothing here. Arrows aim it, Escape puts it away.`
}
