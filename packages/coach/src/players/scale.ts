// The one scale of loss, which every player and every mode shares.
import { pointsFor } from '@lines/core/kernel'
import type { State } from '../board/state.js'

/** The loss at which a move becomes a slip. */
export const SLIP = 2.5

/** The loss at which a move becomes a blunder. */
export const BLUNDER = 6

/** What a group with one ball to spare pays. */
export function blunderInPoints({ rules, grid }: State): number {
  return Math.max(1, pointsFor(rules, grid.groupSize + 1))
}

/** Spreads out both ends: the calm one, where most of a game is played, and the last few turns. */
export function dangerIndex(danger: number): number {
  return 100 * (Math.asin(Math.sqrt(danger)) / (Math.PI / 2))
}
