import { moveBall } from '@lines/core/kernel'
import type { Solved, Stage, Step } from './search.js'
import { ballsOf, cellsOf, type Sketch } from './sketch.js'

// How often the model of a hasty player fills a gap, when there is one to fill.
const HASTE = 0.85

/** Whether at most three first moves, or one in twenty, keep the puzzle solvable. */
export function isNarrow({ steps, legalMoves }: Stage): boolean {
  return steps.length <= Math.max(3, legalMoves / 20)
}

/**
 * How well the solutions are hidden, in bits: at 3, a player wins one try in 2³ who mostly fills
 * any obvious gap, and otherwise moves at random. A puzzle that is only gaps to fill is near 0.
 */
export function surprise(start: Stage): number {
  const chance = foldStages(start, 1, (stage, chanceAfter) =>
    stage.steps.reduce((sum, step) => sum + chanceOf(stage, step) * chanceAfter(step), 0),
  )
  return -Math.log2(chance)
}

function chanceOf({ obviousMoves, legalMoves }: Stage, { obvious }: Step): number {
  if (!obviousMoves) return 1 / legalMoves
  return (obvious ? HASTE / obviousMoves : 0) + (1 - HASTE) / legalMoves
}

/** How many balls would finish a line if they could jump. */
export function countLeads({ grid, board }: Sketch): number {
  const gaps = cellsOf(board, 0)
  return ballsOf(board).filter((from) =>
    gaps.some((to) => moveBall(grid, board.slice(), from, to).length > 0),
  ).length
}

/** From 1 to 7. One move weighs as much as two bits of surprise. */
export function difficultyOf({ moves, start }: Solved): number {
  return Math.max(1, Math.min(7, Math.round(moves / 2 + surprise(start) / 4)))
}

/** Whether every shortest solution has a step that passes the test. */
export function always(start: Stage, test: (step: Step, stage: Stage) => boolean): boolean {
  return foldStages(start, false, (stage, later) =>
    stage.steps.every((step) => test(step, stage) || later(step)),
  )
}

/** The orders in which the colours can clear, each as a string of the colours' numbers. */
export function clearingOrders(start: Stage): string[] {
  return foldStages(start, [''], (stage, later) => {
    const orders = stage.steps.flatMap((step) =>
      later(step).map((order) => (step.group ? step.color + order : order)),
    )
    return [...new Set(orders)]
  })
}

/** One solution, of obvious moves wherever there is a choice. */
export function plainestSolution({ steps }: Stage): Step[] {
  const step = steps.find(({ obvious }) => obvious) ?? steps[0]
  return step ? [step, ...plainestSolution(step.next)] : []
}

/** Works out a value for each stage, once, from the values of the stages that its steps lead to. */
function foldStages<T>(
  start: Stage,
  atGoal: T,
  combine: (stage: Stage, after: (step: Step) => T) => T,
): T {
  const values = new Map<Stage, T>()
  const valueOf = (stage: Stage): T => {
    if (!stage.steps.length) return atGoal
    if (!values.has(stage))
      values.set(
        stage,
        combine(stage, (step) => valueOf(step.next)),
      )
    return values.get(stage)!
  }
  return valueOf(start)
}
