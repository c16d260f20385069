import type { Cell, Goal } from '@lines/core'
import { palette } from '../puzzle.js'
import { placesFor } from './places.js'
import { cellsOf, colorNumbers, type Sketch } from './sketch.js'

/** One colour clearing on these cells. */
interface Target {
  readonly color: number
  readonly cells: readonly Cell[]
}

/**
 * Which colours clear on the way to the goal, and where. Every solution carries out exactly one
 * plan, so a search may drop a plan once it costs more moves than are left, and miss nothing.
 */
export class Plan {
  readonly targets: readonly Target[]
  /** One bit for each colour that clears. */
  readonly colors: number = 0
  /** For each cell, one bit for each colour that clears there. */
  readonly wanted: number[]
  private readonly rests: Plan[] = []

  constructor(targets: readonly Target[], cellCount: number) {
    this.targets = targets
    this.wanted = Array<number>(cellCount).fill(0)
    for (const { color, cells } of targets) {
      this.colors |= 1 << color
      for (const cell of cells) this.wanted[cell]! |= 1 << color
    }
  }

  /** The least it can take: a move for each missing ball, and each in the way that will not clear. */
  cost(board: Uint8Array): number {
    let moves = 0
    for (const { cells } of this.targets) moves += cells.length
    for (let cell = 0; cell < board.length; cell++)
      if (board[cell]) moves += this.costOfBall(board[cell]!, cell)
    return moves
  }

  /** What a ball adds to the cost: -1 if it is in place, 1 if it is in the way, or else 0. */
  costOfBall(color: number, cell: Cell): number {
    const wanted = this.wanted[cell]!
    if ((wanted >> color) & 1) return -1
    return wanted && !((this.colors >> color) & 1) ? 1 : 0
  }

  /** What remains once these balls have cleared, or nothing if that was not the plan. */
  after(color: number, cells: readonly Cell[]): Plan | undefined {
    const target = this.targets.find((each) => each.color === color)
    if (target?.cells.length !== cells.length) return undefined
    if (!cells.every((cell) => target.cells.includes(cell))) return undefined
    return (this.rests[color] ??= new Plan(
      this.targets.filter((each) => each !== target),
      this.wanted.length,
    ))
  }
}

/**
 * Every plan that costs at most `limit` moves.
 * @throws RangeError if a colour has enough balls to clear twice, which a plan cannot express.
 */
export function plansFor(sketch: Sketch, limit: number): Plan[] {
  const { board, goal } = sketch
  const choices = colorNumbers.map((color) => choicesFor(sketch, color, limit))
  const cheapest = choices.map((list) => list[0]?.missing ?? Infinity)
  const plans: Plan[] = []
  const extend = (targets: Target[], index: number, spare: number): void => {
    if (index === choices.length) {
      if (!endsAtGoal(targets, goal)) return
      const plan = new Plan(targets, board.length)
      if (plan.cost(board) <= limit) plans.push(plan)
      return
    }
    for (const { target, missing } of choices[index]!) {
      const left = spare - (missing - cheapest[index]!)
      if (left < 0) break
      extend(target ? [...targets, target] : targets, index + 1, left)
    }
  }
  extend([], 0, limit - cheapest.reduce((sum, moves) => sum + moves))
  return plans
}

interface Choice {
  /** Absent if the colour stays on the board. */
  readonly target?: Target
  readonly missing: number
}

/** What can become of a colour, cheapest first. */
function choicesFor({ grid, board, goal }: Sketch, color: number, limit: number): Choice[] {
  const count = cellsOf(board, color).length
  if (count >= 2 * grid.groupSize) throw new RangeError('A colour has enough balls to clear twice.')
  const mustClear =
    count > 0 && 'clear' in goal && (goal.clear === 'board' || goal.clear === palette[color - 1])
  const choices: Choice[] = mustClear ? [] : [{ missing: 0 }]
  for (let size = mustClear ? count : grid.groupSize; size <= count; size++)
    for (const cells of placesFor(grid, size)) {
      let missing = 0
      for (const cell of cells) if (board[cell] !== color) missing++
      if (missing <= limit) choices.push({ target: { color, cells }, missing })
    }
  return choices.sort((a, b) => a.missing - b.missing)
}

/** A score must be reached, and one of the groups must be able to come last. */
function endsAtGoal(targets: readonly Target[], goal: Goal): boolean {
  if ('clear' in goal) return true
  const sizes = targets.map(({ cells }) => cells.length)
  const score = sizes.reduce((sum, size) => sum + size, 0)
  return score >= goal.score && score - Math.max(...sizes) < goal.score
}
