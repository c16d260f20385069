import type { PublicPosition } from '@lines/core'

/** The turns that a game has left, or `null` if it has no limit. */
export function turnsLeftIn({ rules, turn }: PublicPosition): number | null {
  return rules.turnLimit ? rules.turnLimit - turn : null
}

/** Whether a game is in its last three turns. A short game is not urgent before its second half. */
export function isShortOfTurns(position: PublicPosition): boolean {
  const left = turnsLeftIn(position)
  return left !== null && !position.over && left <= Math.min(3, position.turn)
}

/** Whether a game is in its last ten seconds, and likewise in its second half. */
export function isShortOfTime({ rules, over }: PublicPosition, secondsLeft: number): boolean {
  return !over && secondsLeft > 0 && secondsLeft <= Math.min(10, (rules.seconds ?? Infinity) / 2)
}
