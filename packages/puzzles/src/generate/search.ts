import type { Cell, Move } from '@lines/core'
import { moveBall, type Group } from '@lines/core/kernel'
import { Paths } from './paths.js'
import { plansFor, type Plan } from './plans.js'
import { createRandom } from './random.js'
import { ballsOf, type Sketch } from './sketch.js'

/** A position on a shortest way to the goal. Together, they hold every shortest solution. */
export interface Stage {
  /** Every move that keeps the goal within reach. There is none once it is reached. */
  readonly steps: readonly Step[]
  readonly legalMoves: number
  /** How many moves look right, because they fill a gap of the cheapest plan. */
  readonly obviousMoves: number
  /** Whether a line can be finished here that loses, and leaves out a ball of its colour. */
  readonly tempting: boolean
}

/** A move that keeps the goal within reach. */
export interface Step extends Move {
  readonly color: number
  readonly group: Group<number> | undefined
  readonly obvious: boolean
  /** Whether the ball lands where it cannot clear, so that it only makes way. */
  readonly aside: boolean
  readonly next: Stage
}

/** The fewest moves that reach the goal, and every way to do it in so many. */
export interface Solved {
  readonly moves: number
  readonly start: Stage
}

/** When a search gives up. */
export interface Budget {
  /** How many more positions it may look at. It counts this down. */
  positions: number
  /** How many moves it may try beyond the cheapest plan. Each makes it about 100 times slower. */
  readonly detours: number
}

/** Finds every shortest solution of at most `limit` moves. It gives up when the budget is spent. */
export function solveAll(
  sketch: Sketch,
  limit: number,
  budget: Budget = { positions: Infinity, detours: Infinity },
): Solved | undefined {
  const plans = plansFor(sketch, limit).map((plan) => ({ plan, cost: plan.cost(sketch.board) }))
  budget.positions -= plans.length
  const least = plans.reduce((min, { cost }) => Math.min(min, cost), Infinity)
  for (let moves = least; moves <= Math.min(limit, least + budget.detours); moves++) {
    const affordable = plans.filter(({ cost }) => cost <= moves)
    const start = new Search(sketch, budget).visit(affordable, moves, 0)
    if (budget.positions < 0) break
    if (start) return { moves, start }
  }
  return undefined
}

interface CostedPlan {
  readonly plan: Plan
  readonly cost: number
}

const GOAL: Stage = { steps: [], legalMoves: 0, obviousMoves: 0, tempting: false }

// A position's key is a sum of these: one for each ball, and one for the moves left. Sums of
// 46-bit numbers stay exact.
const random = createRandom('keys')
const KEYS = Array.from({ length: 8 * 64 }, () => random(2 ** 23) * 2 ** 23 + random(2 ** 23))
const keyOf = (color: number, cell: Cell): number => KEYS[color * 64 + cell]!

class Search {
  private readonly known = new Map<number, Stage | null>()
  private readonly sketch: Sketch
  private readonly budget: Budget

  constructor(sketch: Sketch, budget: Budget) {
    this.sketch = sketch
    this.budget = budget
  }

  /** The stage that the board is at, or `null` if `left` moves cannot reach the goal from it. */
  visit(plans: CostedPlan[], left: number, boardKey: number): Stage | null {
    if (plans.some(({ plan }) => !plan.targets.length)) return GOAL
    const key = boardKey + keyOf(0, left)
    let stage = this.known.get(key)
    if (stage !== undefined) return stage
    if (!plans.length || --this.budget.positions < 0) return null
    stage = this.tryMoves(plans, left, boardKey)
    this.known.set(key, stage)
    return stage
  }

  private tryMoves(plans: CostedPlan[], left: number, boardKey: number): Stage | null {
    const { grid, board } = this.sketch
    const least = plans.reduce((min, { cost }) => Math.min(min, cost), left)
    const paths = new Paths(this.sketch)
    const wanted = wantedGaps(plans, board)
    const steps: Step[] = []
    let obviousMoves = 0
    let tempting = false
    for (let from = 0; from < board.length; from++) {
      const color = board[from]!
      if (!color) continue
      const lifted = leastCostWithout(plans, color, from)
      if (lifted > left) continue
      // With no move to spare, the ball must fill a gap.
      for (const to of (lifted < left ? paths.gaps : wanted[color]) ?? []) {
        if (!paths.joins(from, to)) continue
        let kept: CostedPlan[] | undefined
        let aside = true
        let obvious = false
        for (const { plan, cost: before } of plans) {
          const landing = plan.costOfBall(color, to)
          const cost = before - plan.costOfBall(color, from) + landing
          if (cost >= left) continue
          kept ??= []
          kept.push({ plan, cost })
          aside &&= landing >= 0
          obvious ||= landing < 0 && cost < least
        }
        if (!kept) continue
        const group = moveBall(grid, board, from, to)[0]
        const key = boardKey - keyOf(color, from) + keyOf(color, to)
        const next = group
          ? this.visitCleared(kept, left - 1, key, group)
          : this.visit(kept, left - 1, key)
        if (obvious) obviousMoves++
        if (next) steps.push({ from, to, color, group, obvious, aside, next })
        else if (group) tempting ||= board.includes(color)
        if (group) for (const cell of group.cells) board[cell] = color
        board[to] = 0
        board[from] = color
      }
    }
    if (!steps.length) return null
    const legalMoves = ballsOf(board).reduce((sum, at) => sum + paths.countFrom(at), 0)
    return { steps, legalMoves, obviousMoves, tempting }
  }

  private visitCleared(
    plans: CostedPlan[],
    left: number,
    key: number,
    group: Group<number>,
  ): Stage | null {
    const { board } = this.sketch
    const { color } = group
    const kept: CostedPlan[] = []
    for (const each of plans) {
      const plan = each.plan.after(color, group.cells)
      const cost = plan?.cost(board) ?? Infinity
      if (plan && cost <= left) kept.push({ plan, cost })
    }
    const clearedKey = group.cells.reduce((sum, cell) => sum - keyOf(color, cell), key)
    return this.visit(kept, left, clearedKey)
  }
}

/** The cost of the cheapest plan while this ball is off the board. */
function leastCostWithout(plans: CostedPlan[], color: number, from: Cell): number {
  let least = Infinity
  for (const { plan, cost } of plans) least = Math.min(least, cost - plan.costOfBall(color, from))
  return least
}

/** For each colour, the empty cells where some plan wants it. */
function wantedGaps(plans: CostedPlan[], board: Uint8Array): (Cell[] | undefined)[] {
  const wanted: Cell[][] = []
  for (const { plan } of plans)
    for (const { color, cells } of plan.targets) {
      const gaps = (wanted[color] ??= [])
      for (const cell of cells) if (!board[cell] && !gaps.includes(cell)) gaps.push(cell)
    }
  return wanted
}
