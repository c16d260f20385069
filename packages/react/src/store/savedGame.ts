import { decodeGame, encodeGame, makeMove, seek, type Game, type Move } from '@lines/core'
import type { GameEntry } from './dealing.js'

/** How many moves a tab may fall behind, and still catch up without a replay. */
const RECENT_MOVES = 16

/** A game as it is stored. */
export interface SavedGame {
  /** Orders the games under one key: each write has a higher one, whichever tab makes it. */
  readonly revision: number
  /** The record, from `encodeGame`. */
  readonly game: string
  readonly ranked: boolean
  /** What its clock has counted. It is left out while that is 0. */
  readonly secondsUsed?: number
  readonly summary: Summary
}

/** What would otherwise take a replay of the record to learn. */
export interface Summary {
  /** The end of the record that this describes. */
  readonly checksum: string
  readonly start: Game['start']
  readonly turn: number
  readonly undos: number
  /** The last few moves. */
  readonly recent: readonly Move[]
}

/** A game in the form that is stored. */
export function toSaved({ game, ranked, secondsUsed }: GameEntry, revision: number): SavedGame {
  const record = encodeGame(game)
  const { start, undos, moves } = game
  const { turn } = game.position
  const recent = moves.slice(Math.max(turn - RECENT_MOVES, 0), turn)
  const summary = { checksum: record.slice(-7), start, turn, undos, recent }
  return { revision, game: record, ranked, secondsUsed: secondsUsed || undefined, summary }
}

/** Names a game by its rules, seed and board. A key holds one game for each name. */
export function idOf({ start }: Pick<Game, 'start'>): string {
  return JSON.stringify([start.rules, start.seed, start.board])
}

/** Whether a move was ever made in a game. */
export function isPlayed({ summary }: SavedGame): boolean {
  return summary.turn + summary.undos > 0
}

/** The game in a save, if it can be played. It is quick if `shown` is that game a few moves ago. */
export function restore(saved: SavedGame, shown?: Game): Game | undefined {
  if (shown && idOf(shown) === idOf(saved.summary)) {
    const game = playRecent(shown, saved.summary)
    if (encodeGame(game) === saved.game) return game
  }
  const read = decodeGame(saved.game, { maxMoves: Infinity })
  return read.ok ? read.game : undefined
}

function playRecent(shown: Game, { turn, undos, recent }: Summary): Game {
  const first = turn - recent.length
  const differs = recent.findIndex(({ from, to }, i) => {
    const known = shown.moves[first + i]
    return known?.from !== from || known.to !== to
  })
  const shared = differs < 0 ? recent.length : differs
  const game = recent.slice(shared).reduce(makeMove, seek(shown, first + shared))
  // As in a game that was read from its record, there is nothing to redo or animate.
  return { ...game, undos, moves: game.moves.slice(0, turn), events: [] }
}
