import { encodeGame, type Game } from '@lines/core'
import type { LinesEntry } from '@lines/react/scoreboard'
import { dayOfGame } from './days.js'
import type { ModeRow } from './modes.js'

/**
 * Whether a game may enter the scoreboard. Where only the first try ranks, the stored `results`
 * alone decide: a try counts if its day has no result yet, or if it is that result.
 */
export function counts(
  { ranks }: Pick<ModeRow, 'ranks'>,
  game: Game,
  results: readonly LinesEntry[],
): boolean {
  if (ranks === 'never' || game.start.board) return false
  if (ranks === 'always') return true
  const result = resultOfDay(results, dayOfGame(game))
  return !result || (game.position.over && result.record === encodeGame(game))
}

/** The result that counted on a day. */
export function resultOfDay(results: readonly LinesEntry[], day?: string): LinesEntry | undefined {
  return day === undefined ? undefined : results.find((entry) => entry.day === day)
}
