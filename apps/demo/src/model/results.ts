import { decodeGame, type Game } from '@lines/core'
import { entryId, type LinesEntry } from '@lines/react/scoreboard'
import { streakOf } from './days.js'
import type { ModeRow } from './modes.js'

/** How many games the scoreboard ranks. */
export const TOP = 10

/** Where a game's seed came from: drawn for the player, from the day, or from a link. */
export const sources = ['own', 'daily', 'challenge'] as const

/** One of `sources`. Games of all three share a scoreboard, but each has its own best. */
export type Source = (typeof sources)[number]

/** The source of a mode's games. */
export function sourceOfMode({ daily, start }: ModeRow): Source {
  return daily ? 'daily' : start === 'linked-start' ? 'challenge' : 'own'
}

/** The source of a finished game. Only a seed from a link is ever entered with an attempt above 0. */
export function sourceOf({ day, attempt }: LinesEntry): Source {
  return day ? 'daily' : attempt ? 'challenge' : 'own'
}

/** How many days in a row have a result, up to a day. One that was begun late does not count. */
export function streakUpTo(results: readonly LinesEntry[], day: string): number {
  return streakOf(new Set(results.flatMap((entry) => (entry.late ? [] : (entry.day ?? [])))), day)
}

/** Whether a game has had a move, and has not ended. */
export function isUnderWay({ moves, position }: Game): boolean {
  return moves.length > 0 && !position.over
}

/** Whether `later` can be the same game as `earlier`, with the same start, now or further on. */
export function leadsTo(earlier: Game, later: Game): boolean {
  if (earlier.start.seed !== later.start.seed) return false
  // An undo can only be added, and hides which moves came before it.
  if (earlier.undos !== later.undos) return earlier.undos < later.undos
  return (
    earlier.position.turn <= later.position.turn &&
    earlier.moves
      .slice(0, earlier.position.turn)
      .every(({ from, to }, i) => from === later.moves[i]!.from && to === later.moves[i]!.to)
  )
}

/** The stored end of a game that is still open here, because it was finished somewhere else. */
export function storedEnding(
  game: Game,
  attempt: number,
  results: readonly LinesEntry[],
): Game | undefined {
  const id = entryId(game, attempt)
  const entry = game.position.over ? undefined : results.find((entry) => entry.id === id)
  const read = entry && decodeGame(entry.record)
  return read?.ok && read.game.position.over && leadsTo(game, read.game) ? read.game : undefined
}
