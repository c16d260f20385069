// What the casual bot makes of a board: the lines that are under way, and how much it wants each.
import { colors, type PublicPosition, type Rules } from '@lines/core'
import { gridOf, STONE, WALL, WILD, windowsOf, type Clearable } from '@lines/core/kernel'

/** A place for a line, and the colour that has most of it. */
export interface Plan {
  readonly cells: readonly number[]
  /** The colour's number on a board of bytes. */
  readonly color: number
  /** How many of its cells lack that colour or a wild. */
  readonly missing: number
  /** A point for each ball in place, less one for each thing in the way, and more for the goal. */
  readonly worth: number
}

const FOR_THE_GOAL = 2
const FOR_EACH_FURTHER_PRIZE = 0.3
// A stone that is not the goal is still in the way, so it is a small prize.
const ANY_STONE = 0.1

/** A plan for each place that holds a ball and no wall. `board` is the view's, as bytes. */
export function plansOf(view: PublicPosition, board: Uint8Array): Plan[] {
  const prizes = prizesOf(view)
  const goal = clearableOf(view.rules)
  const counts = new Uint8Array(WALL + 1)
  const plans: Plan[] = []
  for (const { cells } of windowsOf(gridOf(view.rules))) {
    counts.fill(0)
    let color = 0
    let prize = 0
    for (const cell of cells) {
      const content = board[cell]!
      counts[content]!++
      const isColor = content > 0 && content < WILD
      if (isColor && (!color || counts[content]! > counts[color]!)) color = content
      prize += prizes[cell]!
    }
    if (!color || counts[WALL]) continue
    if (colors[color - 1] === goal) prize = 1
    const inPlace = counts[color]! + counts[WILD]!
    const missing = cells.length - inPlace
    const inTheWay = missing - counts[0]!
    const aim = Math.min(prize, 1) * FOR_THE_GOAL + Math.max(prize - 1, 0) * FOR_EACH_FURTHER_PRIZE
    plans.push({ cells, color, missing, worth: inPlace - inTheWay + aim })
  }
  return plans
}

/** Whether a cell's content can be part of a plan's line. */
export function fits({ color }: Plan, content: number): boolean {
  return content === color || content === WILD
}

/** The cells of a plan that hold a stone or a ball of another colour. */
export function obstaclesOf(plan: Plan, board: Uint8Array): number[] {
  return plan.cells.filter((cell) => board[cell] && !fits(plan, board[cell]))
}

/** Whether a stone stands on one of a plan's cells. */
export function hasStone({ cells }: Plan, board: Uint8Array): boolean {
  return cells.some((cell) => board[cell] === STONE)
}

/** What the goal asks to have cleared, unless it is a score. */
export function clearableOf({ goal }: Rules): Clearable | undefined {
  return goal && 'clear' in goal ? goal.clear : undefined
}

/** For each cell, how many of the goal's marks or stones would go if a ball cleared on it. */
function prizesOf({ rules, marks = [], stones = [] }: PublicPosition): Float32Array {
  const { size, beside } = gridOf(rules)
  const goal = clearableOf(rules)
  const prizes = new Float32Array(size + 1)
  if (goal === 'marks') for (const mark of marks) prizes[mark] = 1
  for (const stone of stones)
    for (let side = stone * 8; side < stone * 8 + 4; side++)
      prizes[beside[side]!]! += goal === 'stones' ? 1 : ANY_STONE
  return prizes
}
