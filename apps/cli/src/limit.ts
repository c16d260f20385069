import type { Game } from '@lines/core'

/** The most moves that `parseGame` reads. Even on the largest board they take well under its 5 MB. */
export const MOST_MOVES = 250_000

/** Says why play cannot go on to this game, if its record would be refused on reading. */
export function pastLimit({ position, undos }: Game): string | undefined {
  if (position.turn > MOST_MOVES) return `A record holds at most ${MOST_MOVES} moves.`
  return undos >= 1e15 ? 'A record cannot count any more undos.' : undefined
}
