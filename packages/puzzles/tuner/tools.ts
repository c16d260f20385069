// When the casual bot uses a tool: as soon as one is plainly of use, with no thought of saving it.
import { freeCells, toolTargets, type Move, type PublicPosition, type Tool } from '@lines/core'
import { cellsToClear } from '@lines/core/kernel'
import { clearableOf, hasStone, obstaclesOf, type Plan } from './plans.js'

const PLAN_WORTH_A_HAMMER = 2.5
const TARGETS_WORTH_A_BOMB = 4
const CROWDED_BALLS_PER_FREE_CELL = 4

/** A tool that finishes the goal or takes much of it, or any tool once the board is nearly full. */
export function urgentTool(view: PublicPosition): Move | undefined {
  const { rules, tools, board } = view
  if (!tools) return undefined
  const goal = clearableOf(rules)
  // No tool takes a mark.
  const left = goal && goal !== 'marks' ? cellsToClear(view, goal) : []
  if (left.length && left.length <= tools.hammer) return strike('hammer', left[0]!)
  if (left.length && tools.bomb) {
    const { move, count } = aim(view, 'bomb', (cell) => left.includes(cell))
    if (count >= Math.min(TARGETS_WORTH_A_BOMB, left.length - tools.hammer)) return move
  }
  const balls = board.filter(Boolean).length
  return balls > CROWDED_BALLS_PER_FREE_CELL * freeCells(view).length ? anyTool(view) : undefined
}

/** A hammer on a good plan's one obstacle, if that is a stone or lies in the line's last gap. */
export function hammerFor(view: PublicPosition, board: Uint8Array, plan: Plan): Move | undefined {
  if (!view.tools?.hammer || plan.worth < PLAN_WORTH_A_HAMMER) return undefined
  const obstacles = obstaclesOf(plan, board)
  const isWorthIt = obstacles.length === 1 && (plan.missing === 1 || hasStone(plan, board))
  return isWorthIt ? strike('hammer', obstacles[0]!) : undefined
}

/** The bigger of the tools that are left, where it removes most. */
export function anyTool(view: PublicPosition): Move | undefined {
  const tool = (['bomb', 'hammer'] as const).find((name) => view.tools?.[name])
  return tool && aim(view, tool, () => true).move
}

/** The use of a tool that removes most of the wanted cells, and how many that is. */
function aim(
  view: PublicPosition,
  tool: Tool,
  isWanted: (cell: number) => boolean,
): { move: Move; count: number } {
  const counts = view.board.map((_, cell) => toolTargets(view, tool, cell).filter(isWanted).length)
  const count = Math.max(...counts)
  return { move: strike(tool, counts.indexOf(count)), count }
}

function strike(tool: Tool, cell: number): Move {
  return { from: cell, to: cell, tool }
}
