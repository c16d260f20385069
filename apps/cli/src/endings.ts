import type { Outcome, Position } from '@lines/core'

/** How a game ended, in words. */
export interface Ending {
  /** For the screen, without its full stop. */
  sentence: string
  /** For a summary of one line. */
  brief: string
}

const ENDINGS: Record<Outcome, Ending> = {
  goal: { sentence: 'Goal reached. You won', brief: 'game over (won)' },
  full: { sentence: 'Game over', brief: 'game over' },
  stuck: { sentence: 'Game over: too few balls are left', brief: 'game over (stuck)' },
  turns: { sentence: 'Game over: no turns are left', brief: 'game over (out of turns)' },
  time: { sentence: 'Game over: time is up', brief: 'game over (out of time)' },
}

/** A game's ending, if it has come. One with no clock that was made to expire is simply over. */
export function endingOf({ outcome, rules }: Position): Ending | undefined {
  return outcome && ENDINGS[outcome === 'time' && !rules.seconds ? 'full' : outcome]
}
