// The casual bot. It looks one move ahead, ignores the preview, and misjudges every line a little.
import { legalMoves, toolTargets, type Move, type PublicPosition, type Tool } from '@lines/core'
import {
  bytesOf,
  cellsToClear,
  findRegions,
  gridOf,
  isBall,
  regions,
  STONE,
  WILD,
} from '@lines/core/kernel'
import { oneOf, type Random } from '../src/generate/random.js'
import { plansOf, type Plan } from './survey.js'

// In points of a plan's worth. These set the bot's strength: see README.md before changing one.
const NOISE = 2
const FOR_A_CLEAR = 2
const FOR_COMPANY = 2
const WORTH_A_HAMMER = 2.5

const PLANS_IN_MIND = 12
const CROWDED = 0.2

/** A casual player's move in a game of lines that is not over. */
export function casualMove(view: PublicPosition, random: Random): Move {
  const board = bytesOf(view)
  const free = findRegions(gridOf(view.rules), board)
  const rescue = view.tools && urgentTool(view, free)
  if (rescue) return rescue

  const plans = plansOf(view, board)
  const uses = usesOf(plans, board)
  const appeal = plans.map(
    ({ worth, missing }) =>
      worth + (missing === 1 ? FOR_A_CLEAR : 0) + (random(1000) / 1000) * NOISE,
  )
  for (let i = 0; i < Math.min(PLANS_IN_MIND, plans.length); i++) {
    const best = appeal.indexOf(Math.max(...appeal))
    appeal[best] = -Infinity
    const move = advance(view, board, plans[best]!, uses, random)
    if (move) return move
  }
  const moves = legalMoves(view)
  return moves.length ? oneOf(random, moves) : anyTool(view)!
}

/** What each ball is worth where it stands: the best plan that it is in, less the best that it blocks. */
function usesOf(plans: readonly Plan[], board: Uint8Array): Float32Array {
  const helps = new Float32Array(board.length)
  const blocks = new Float32Array(board.length)
  for (const plan of plans)
    for (const cell of plan.cells) {
      const best = fits(plan, board[cell]!) ? helps : blocks
      best[cell] = Math.max(best[cell]!, plan.worth)
    }
  return helps.map((help, cell) => help - blocks[cell]!)
}

function fits({ color }: Plan, content: number): boolean {
  return content === color || content === WILD
}

/** A move that helps a plan: it brings the ball that is of least use elsewhere, or makes way. */
function advance(
  view: PublicPosition,
  board: Uint8Array,
  plan: Plan,
  uses: Float32Array,
  random: Random,
): Move | undefined {
  const { size, axes, beside } = gridOf(view.rules)
  const reaches = (from: number, to: number): boolean => {
    for (let side = from * 8; side < from * 8 + 4; side++)
      if (regions.of[beside[side]!] === regions.of[to]) return true
    return false
  }
  const obstacles = plan.cells.filter((cell) => board[cell] && !fits(plan, board[cell]))
  const stone = obstacles.find((cell) => board[cell] === STONE)
  if (view.tools?.hammer && obstacles.length === 1 && plan.worth >= WORTH_A_HAMMER)
    if (stone !== undefined || plan.missing === 1) return strike('hammer', obstacles[0]!)
  if (stone !== undefined) return undefined

  const gaps = plan.cells.filter((cell) => !board[cell])
  // A ball among its own colour leaves more ways to go on.
  const company = gaps.map(
    (to) =>
      beside.subarray(to * 8, to * 8 + 2 * axes).filter((cell) => fits(plan, board[cell]!)).length,
  )
  let best: Move | undefined
  let least = Infinity
  for (let from = 0; from < size; from++) {
    if (!fits(plan, board[from]!) || plan.cells.includes(from)) continue
    for (const [i, to] of gaps.entries()) {
      const cost = uses[from]! - FOR_COMPANY * company[i]! + (random(1000) / 1000) * NOISE
      if (cost < least && reaches(from, to)) [best, least] = [{ from, to }, cost]
    }
  }
  if (best || gaps.length) return best

  const from = oneOf(random, obstacles)
  const places = [...view.board.keys()].filter((to) => !board[to] && reaches(from, to))
  return places.length ? { from, to: oneOf(random, places) } : undefined
}

/** A tool that wins or takes much of the goal, or any tool once the board is nearly full. */
function urgentTool(view: PublicPosition, free: number): Move | undefined {
  const { rules, tools, board } = view
  const goal = rules.goal && 'clear' in rules.goal ? rules.goal.clear : 'marks'
  // No tool takes a mark.
  const left = goal === 'marks' ? [] : cellsToClear(view, goal)
  if (left.length && left.length <= tools!.hammer) return strike('hammer', left[0]!)
  if (tools!.bomb && left.length) {
    const taken = (cell: number): number =>
      toolTargets(view, 'bomb', cell).filter((target) => left.includes(target)).length
    const cell = bestCell(view, taken)
    if (taken(cell) >= Math.min(4, left.length - tools!.hammer)) return strike('bomb', cell)
  }
  const balls = board.filter(isBall).length
  return free < CROWDED * (free + balls) ? anyTool(view) : undefined
}

/** The bigger of the tools that are left, where it removes most. */
function anyTool(view: PublicPosition): Move | undefined {
  const tool = (['bomb', 'hammer'] as const).find((name) => view.tools?.[name])
  return (
    tool &&
    strike(
      tool,
      bestCell(view, (cell) => toolTargets(view, tool, cell).length),
    )
  )
}

function bestCell({ board }: PublicPosition, rate: (cell: number) => number): number {
  const rates = board.map((_, cell) => rate(cell))
  return rates.indexOf(Math.max(...rates))
}

function strike(tool: Tool, cell: number): Move {
  return { from: cell, to: cell, tool }
}
