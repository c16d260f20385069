import type { ReviewedMove } from '@lines/coach'
import { turns, type Game, type Position } from '@lines/core'

/** What a game's chart shows. */
export type Measure = 'danger' | 'score' | 'balls'

/** How a game went, by the measure that its rules care about: a height from 0 to 100 for each reviewed move. */
export function courseOf(
  whole: Game,
  moves: readonly ReviewedMove[],
): { measure: Measure; heights: number[] } {
  const { goal, turnLimit, seconds, spawn } = whole.start.rules
  if (spawn && !goal && !turnLimit && !seconds)
    return { measure: 'danger', heights: moves.map(({ danger }) => danger) }

  const target = goal && 'clear' in goal ? goal.clear : undefined
  const valueOf = ({ board, score }: Position): number =>
    target ? board.filter((ball) => ball && (target === 'board' || ball === target)).length : score
  const values = [...turns(whole)].map(({ position }) => valueOf(position))
  const top = values.reduce((most, value) => Math.max(most, value), 1)
  const heights = values.slice(0, moves.length).map((value) => (100 * value) / top)
  return { measure: target ? 'balls' : 'score', heights }
}
