import type { PublicGame } from '@lines/core'
import type { LinesTurnEvent } from '../looks.js'
import { tensionOf } from './tension.js'

/** How many groups have cleared, up to a turn, since the last turn that cleared none. */
export interface Streak {
  turn: number
  clears: number
}

/** The streak of the next game that a board shows. Only the very next turn carries one on. */
export function streakAfter(before: Streak, game: PublicGame): Streak {
  const { turn } = game.position
  // A move that waits for its server, or is turned down, is not a turn.
  if (turn === before.turn) return before
  const clears = turn === before.turn + 1 ? clearsIn(game) : 0
  return { turn, clears: clears && before.clears + clears }
}

/** A game's events, with the `streak` of each clear and the `tension` that its spawn leaves. */
export function withMood(game: PublicGame, { clears }: Streak): LinesTurnEvent[] {
  const tension = tensionOf(game.position)
  // A spawn may repeat, and a turn has one heartbeat.
  const spawn = game.events.find(({ type }) => type === 'spawn')
  let streak = clears - clearsIn(game)
  return game.events.map((event) => {
    if (event.type === 'clear') return ++streak > 1 ? { ...event, streak } : event
    return event === spawn && tension ? { ...event, tension } : event
  })
}

function clearsIn({ events }: PublicGame): number {
  return events.filter(({ type }) => type === 'clear').length
}
