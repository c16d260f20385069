// What the casual bot makes of a board: the lines that are under way, and how much it wants each.
import type { PublicPosition } from '@lines/core'
import { bytesOf, gridOf, numberOf, STONE, WALL, WILD, windowsOf } from '@lines/core/kernel'

/** A place for a line, and the colour that has most of it. */
export interface Plan {
  readonly cells: readonly number[]
  readonly color: number
  /** How many of its cells lack that colour or a wild. */
  readonly missing: number
  /** About a point for each ball in place, less for what is in the way, and more for the goal. */
  readonly worth: number
}

const BALL_IN_THE_WAY = 1
const STONE_IN_THE_WAY = 1
const FOR_THE_GOAL = 2
const FOR_EACH_MORE = 0.3

/** A plan for each place that holds a ball and no wall. */
export function plansOf(view: PublicPosition, board = bytesOf(view)): Plan[] {
  const prizes = prizesOf(view)
  const goal = view.rules.goal && 'clear' in view.rules.goal ? view.rules.goal.clear : undefined
  const wanted = goal && goal !== 'marks' && goal !== 'stones' && goal !== 'board' && numberOf(goal)
  const counts = new Uint8Array(WALL + 1)
  const plans: Plan[] = []
  for (const { cells } of windowsOf(gridOf(view.rules))) {
    for (let content = 0; content <= WALL; content++) counts[content] = 0
    let color = 0
    let prize = 0
    for (const cell of cells) {
      const content = board[cell]!
      counts[content]!++
      if (content && content < WILD && (!color || counts[content]! > counts[color]!))
        color = content
      prize += prizes[cell]!
    }
    if (!color || counts[WALL]) continue
    if (color === wanted) prize = 1
    const missing = cells.length - counts[color]! - counts[WILD]!
    const stones = counts[STONE]!
    const strangers = missing - counts[0]! - stones
    const aim = prize >= 1 ? FOR_THE_GOAL + (prize - 1) * FOR_EACH_MORE : prize * FOR_THE_GOAL
    const worth =
      cells.length - missing - strangers * BALL_IN_THE_WAY - stones * STONE_IN_THE_WAY + aim
    plans.push({ cells, color, missing, worth })
  }
  return plans
}

/** For each cell, how many of the goal's marks or stones would go if a ball cleared on it. */
function prizesOf({ rules, marks = [], stones = [] }: PublicPosition): Float32Array {
  const { size, beside } = gridOf(rules)
  const prizes = new Float32Array(size + 1)
  const goal = rules.goal && 'clear' in rules.goal ? rules.goal.clear : undefined
  if (goal === 'marks') for (const mark of marks) prizes[mark] = 1
  // A stone that is not the goal is still in the way.
  const share = goal === 'stones' ? 1 : 0.1
  for (const stone of stones)
    for (let side = 0; side < 4; side++) prizes[beside[stone * 8 + side]!]! += share
  return prizes
}
