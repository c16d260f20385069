import { colors } from '@lines/core'
import type { LinesPlaybackEvent } from '../looks.js'

/** One tone. Times are in seconds. */
export interface Note {
  /** Degrees of the scale above middle C. */
  step: number
  /** From now. */
  at: number
  length: number
  volume: number
}

/** The flourish for a new best. */
export const fanfare: Note[] = run([8, 10, 12, 13, 15], 0.09, 0.6, 0.09, 0.45)

/** The tune for what a board is showing. */
export function notesOf(event: LinesPlaybackEvent): Note[] {
  switch (event.type) {
    case 'select':
      return run([4 + colors.indexOf(event.color)], 0, 0.14, 0.09)
    case 'refuse':
      return run([-1, -2], 0.08, 0.14, 0.14)
    case 'move':
      return run([2, 3], 0.06, 0.08, 0.06)
    case 'spawn':
      return run(
        event.balls.slice(0, 3).map(({ color }) => 1 + colors.indexOf(color)),
        0.05,
        0.08,
        0.04,
      )
    case 'clear':
      return clearing(Math.min(9, event.cells.length))
    case 'level':
      return run([5, 7, 8, 10], 0.1, 0.5, 0.09)
    case 'over':
      return run([4, 3, 2, -1], 0.16, 0.55, 0.1)
    default:
      return []
  }
}

/** A note for each ball. Each one past the fifth also adds to a low chord, and to a shimmer that follows. */
function clearing(balls: number): Note[] {
  const rising = [5, 6, 7, 8, 9, 10, 11, 12, 13].slice(0, balls)
  const extra = Math.max(0, balls - 5)
  return [
    ...run(rising, 0.045, 0.4, 0.08),
    ...run([-5, -2, 0, 2].slice(0, extra), 0, 0.8 + extra / 5, 0.1),
    ...run([15, 13, 17, 18].slice(0, extra), 0.08, 0.7, 0.05, balls * 0.05),
  ]
}

function run(steps: number[], gap: number, length: number, volume: number, delay = 0): Note[] {
  return steps.map((step, i) => ({ step, at: delay + i * gap, length, volume }))
}
