import { impasseOf, legalMoves, type Outcome, type Position } from '@lines/core'

/** How a game ended, in words. */
export interface Ending {
  /** For the screen, without its full stop. */
  sentence: string
  /** For a summary of one line. */
  brief: string
}

const ENDINGS: Record<Exclude<Outcome, 'stuck'>, Ending> = {
  goal: { sentence: 'Goal reached. You won', brief: 'game over (won)' },
  full: { sentence: 'Game over', brief: 'game over' },
  turns: { sentence: 'Game over: no turns are left', brief: 'game over (out of turns)' },
  time: { sentence: 'Game over: time is up', brief: 'game over (out of time)' },
}

/** A game's ending, if it has come. One with no clock that was made to expire is simply over. */
export function endingOf(position: Position): Ending | undefined {
  const { outcome, rules } = position
  if (outcome === 'stuck')
    return { sentence: `Game over: ${whyStuck(position)}`, brief: 'game over (stuck)' }
  return outcome && ENDINGS[outcome === 'time' && !rules.seconds ? 'full' : outcome]
}

/** The choice between a tool and giving up, if only a tool keeps the game going. */
export function describeImpasse(position: Position, howToGiveUp: string): string | undefined {
  const impasse = impasseOf(position)
  const cause = impasse && (impasse === 'full' ? 'the board is full' : whyStuck(position))
  return cause && `Only a tool can help: ${cause}. Use one, or ${howToGiveUp}.`
}

function whyStuck(position: Position): string {
  const isShutIn = position.board.some(Boolean) && !legalMoves(position).length
  return position.rules.spawn || isShutIn ? 'no ball can move' : 'too few balls are left'
}
