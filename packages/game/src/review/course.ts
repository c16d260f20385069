import type { ReviewedMove } from '@lines/coach'
import { turns, type Game } from '@lines/core'
import { cellsToClear } from '@lines/core/kernel'
import { isPieces } from '../model/goals.js'

/** What a game's chart shows. */
export type Measure = 'danger' | 'score' | 'balls' | 'marks' | 'stones'

/** How a game went, by the measure that its rules care about: a height from 0 to 100 for each reviewed move, by its turn. */
export function courseOf(
  whole: Game,
  moves: readonly ReviewedMove[],
): { measure: Measure; heights: Map<number, number> } {
  const { goal, turnLimit, seconds, spawn } = whole.start.rules
  if (spawn && !goal && !turnLimit && !seconds)
    return { measure: 'danger', heights: new Map(moves.map(({ turn, danger }) => [turn, danger])) }

  const target = goal && 'clear' in goal ? goal.clear : undefined
  const values = [...turns(whole)].map(({ position }) =>
    target ? cellsToClear(position, target).length : position.score,
  )
  const top = values.reduce((most, value) => Math.max(most, value), 1)
  const heights = new Map(moves.map(({ turn }) => [turn, (100 * values[turn - 1]!) / top]))
  return { measure: isPieces(target) ? target : target ? 'balls' : 'score', heights }
}
