import type { Position } from '@lines/core'
import type { Words } from '../words/en.js'
import type { PageWords } from '../words/pages/en.js'
import type { Mode } from './modes.js'

/** A game in progress, and the scores that it is measured against. */
export interface Race {
  mode: Pick<Mode, 'ranks' | 'target'>
  position: Pick<Position, 'score' | 'over'>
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
  const { score, over } = position
  const toBeat = mode.target ?? rival
  // A first game has nothing to pass on its way, so it is cheered at its end.
  const ahead = score > toBeat && (over || toBeat > 0) && (counted || mode.target !== undefined)
  // Where only first tries rank, the save's best includes practice.
  const stored = mode.ranks === 'first-try' ? 0 : best
  return { value: mode.target ?? Math.max(stored, rival, counted ? score : 0), ahead }
}

/** How a finished game did against the score that a challenge set. */
export function challengeVerdict(score: number, target: number, words: Words & PageWords): string {
  if (score === target) return words.tie
  return score > target ? words.beaten : words.shortOf(target - score, target)
}
