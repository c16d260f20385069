import { colors, type Ball } from '@lines/core'
import type { LinesPlaybackEvent, Tension } from '../looks.js'

/** One tone. Times are in seconds. */
export interface Note {
  /** Degrees of the scale above middle C. */
  step: number
  /** From now. */
  at: number
  length: number
  volume: number
}

// A streak climbs a step with each clear, up to an octave. Any higher would be shrill.
const HIGHEST_CLIMB = 5

/** The flourish for a new best. */
export const fanfare: Note[] = run([8, 10, 12, 13, 15], 0.09, 0.6, 0.09, 0.45)

/** The tune for what a board is showing. */
export function notesOf(event: LinesPlaybackEvent): Note[] {
  switch (event.type) {
    case 'select':
      return event.wild ? sparkle(0.07) : run([4 + colors.indexOf(event.color)], 0, 0.14, 0.09)
    case 'refuse':
      // A knock on a wall or a stone.
      if (event.code === 'occupied') return run([-6, -5], 0, 0.07, 0.18)
      return run([-1, -2], 0.08, 0.14, 0.14)
    case 'move':
      return run([2, 3], 0.06, 0.08, 0.06)
    case 'spawn':
      return [...arriving(event.balls), ...heartbeat(event.tension)]
    case 'break':
      return run([-3, -6, -4, -7], 0.035, 0.09, 0.14, 0.08)
    case 'unmark':
      return run([14, 17], 0.09, 0.5, 0.06, 0.12)
    case 'tool':
      return event.tool === 'hammer'
        ? run([-5, 11, 12], 0, 0.12, 0.14)
        : run([-2, -4, -5, -7, -8, -10], 0.025, 0.6, 0.13)
    case 'clear':
      return clearing(Math.min(9, event.cells.length), event.streak)
    case 'level':
      return run([5, 7, 8, 10], 0.1, 0.5, 0.09)
    case 'over':
      return run([4, 3, 2, -1], 0.16, 0.55, 0.1)
    default:
      return []
  }
}

/** A note for each of the first three. A wild's would give its dealt colour away. */
function arriving(balls: readonly Ball[]): Note[] {
  const plain = balls.filter(({ wild }) => !wild)
  const steps = plain.slice(0, 3).map(({ color }) => 1 + colors.indexOf(color))
  return [...run(steps, 0.05, 0.08, 0.04), ...(plain.length < balls.length ? sparkle(0.04) : [])]
}

/** It follows the balls, louder with each step of tension, and twice at the last. */
function heartbeat(tension?: Tension): Note[] {
  if (!tension) return []
  const volume = 0.04 + 0.045 * tension
  return (tension < 3 ? [0.3] : [0.3, 0.85]).flatMap((delay) => [
    ...run([-7, -8], 0.16, 0.18, volume, delay),
    // The same an octave up, for a phone's speaker has no bass.
    ...run([-2, -3], 0.16, 0.09, volume / 2, delay),
  ])
}

function sparkle(volume: number): Note[] {
  return run([10, 12, 14, 16], 0.035, 0.16, volume)
}

/** A note for each ball. Each one past the fifth also adds to a low chord, and to a shimmer that follows. */
function clearing(balls: number, streak = 1): Note[] {
  const first = 5 + Math.min(streak - 1, HIGHEST_CLIMB)
  const rising = Array.from({ length: balls }, (_, ball) => first + ball)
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
