import type { Position } from '@lines/core'
import type { Mode } from '../model/modes.js'

/** A game in progress, and the scores that it is measured against. */
export interface Race {
  mode: Pick<Mode, 'ranks' | 'target'>
  position: Pick<Position, 'score'>
  /** Whether the game may enter the scoreboard. */
  counted: boolean
  /** The best score of any other game. */
  rival: number
  /** The mode's best, which an abandoned game can hold too. */
  best: number
}

/** The score to show opposite the player's, and whether the game has beaten what it was up against. */
export function scoreToBeat({ mode, position, counted, rival, best }: Race): {
  value: number
  ahead: boolean
} {
  const { score } = position
  const toBeat = mode.target ?? rival
  // A first score has beaten nothing, unless it is a friend's 0.
  const ahead = score > toBeat && (mode.target !== undefined || (counted && rival > 0))
  // Where only first tries rank, the save's best includes practice.
  const stored = mode.ranks === 'first-try' ? 0 : best
  return { value: mode.target ?? Math.max(stored, rival, counted ? score : 0), ahead }
}
