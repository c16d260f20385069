// The casual bot. It looks one move ahead, ignores the preview, and misjudges every line a little.
import { legalMoves, reachable, type Move, type PublicPosition } from '@lines/core'
import { bytesOf, gridOf } from '@lines/core/kernel'
import { oneOf, type Random } from '../src/generate/random.js'
import { fits, hasStone, obstaclesOf, plansOf, type Plan } from './plans.js'
import { anyTool, hammerFor, urgentTool } from './tools.js'

// In points of a plan's worth. They set the bot's strength, so calibrate it again after a change.
const NOISE = 2
const FOR_A_CLEAR = 2
const FOR_EACH_NEIGHBOUR = 2

const PLANS_IN_MIND = 12

/** What the bot has before it on one turn. */
interface Scene {
  readonly view: PublicPosition
  readonly board: Uint8Array
  /** What each ball is worth where it stands. */
  readonly uses: Float32Array
  readonly random: Random
}

/** A casual player's move in a game of lines that is not over. */
export function casualMove(view: PublicPosition, random: Random): Move {
  const tool = urgentTool(view)
  if (tool) return tool

  const board = bytesOf(view)
  const plans = plansOf(view, board)
  const scene = { view, board, uses: usesOf(plans, board), random }
  const appeal = plans.map(
    ({ worth, missing }) => worth + (missing === 1 ? FOR_A_CLEAR : 0) + noise(random),
  )
  for (let i = 0; i < Math.min(PLANS_IN_MIND, plans.length); i++) {
    const best = appeal.indexOf(Math.max(...appeal))
    appeal[best] = -Infinity
    const move = hammerFor(view, board, plans[best]!) ?? advance(scene, plans[best]!)
    if (move) return move
  }
  // A game in which no ball can move goes on only while a tool is left.
  const moves = legalMoves(view)
  return moves.length ? oneOf(random, moves) : anyTool(view)!
}

/** For each ball, the worth of the best plan that it is in, less that of the best that it blocks. */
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

/** A move that helps a plan: it fills a gap, and with none left it moves a ball out of the way. */
function advance(scene: Scene, plan: Plan): Move | undefined {
  const { view, board, random } = scene
  if (hasStone(plan, board)) return undefined
  if (plan.cells.some((cell) => !board[cell])) return fillGap(scene, plan)
  const from = oneOf(random, obstaclesOf(plan, board))
  const places = reachable(view, from)
  return places.length ? { from, to: oneOf(random, places) } : undefined
}

/** Brings the ball that is of least use elsewhere, to the gap with most of its colour beside it. */
function fillGap({ view, board, uses, random }: Scene, plan: Plan): Move | undefined {
  const { size, axes, beside } = gridOf(view.rules)
  let best: Move | undefined
  let most = -Infinity
  for (let from = 0; from < size; from++) {
    if (!fits(plan, board[from]!) || plan.cells.includes(from)) continue
    const places = reachable(view, from)
    for (const to of plan.cells) {
      if (!places.includes(to)) continue
      let gain = noise(random) - uses[from]!
      for (let side = to * 8; side < to * 8 + 2 * axes; side++)
        if (fits(plan, board[beside[side]!]!)) gain += FOR_EACH_NEIGHBOUR
      if (gain > most) [best, most] = [{ from, to }, gain]
    }
  }
  return best
}

function noise(random: Random): number {
  return (NOISE * random(1000)) / 1000
}
