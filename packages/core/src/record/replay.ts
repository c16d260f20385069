import type { Move } from '../board/board.js'
import { CHECKPOINT_TURNS, createGame, type Game } from '../game/game.js'
import { expire } from '../game/history.js'
import type { NotationCode } from '../board/notation.js'
import type { GameOptions, OptionsCode } from '../turn/options.js'
import { play, type RefusalCode } from '../turn/play.js'
import { fail, type Failure, type Result } from '../result.js'

/** Why a record could not be read. */
export type RecordCode =
  'bad-record' | 'newer-version' | 'too-long' | OptionsCode | NotationCode | RefusalCode

/** The game that a record holds, or why it was refused. */
export type RecordResult = Result<{ game: Game }, RecordCode>

/** Limits on reading a record. */
export interface ReadOptions {
  /** A record with more moves is refused before any is played. 250,000 if left out. */
  readonly maxMoves?: number | undefined
}

/** The default for `maxMoves`. */
export const MAX_MOVES = 250_000

/** Refuses what is no text, or too much of it. */
export function refuseText(text: unknown): Failure<RecordCode> | undefined {
  if (typeof text !== 'string') return fail('bad-record', 'A record must be text.')
  return text.length > 5e6 ? fail('too-long', 'The record is over 5 MB.') : undefined
}

/** The refusal of a record with too many moves. */
export function refuseLength(maxMoves: number): Failure<RecordCode> {
  return fail('too-long', `The record has more than ${maxMoves} moves.`)
}

/** The refusal of a format that this release does not know. */
export function refuseVersion(version: number): Failure<RecordCode> {
  return refuseNewer(`is in format ${version}`)
}

/** The refusal of what only a later release can read. `what` follows "The record". */
export function refuseNewer(what: string): Failure<RecordCode> {
  return fail('newer-version', `The record ${what}, which needs a newer version of Lines.`)
}

/**
 * Plays moves from valid options. `makeMove` copies the history, which would make this quadratic.
 * `nameMove` says where a refused move stands in the record.
 */
export function replay(
  start: GameOptions,
  { moves, undos, expired }: { moves: Move[]; undos: number; expired: boolean },
  nameMove: (index: number) => string,
): RecordResult {
  const game = createGame(start)
  let { position } = game
  const checkpoints = [position]
  for (const move of moves) {
    const result = play(position, move)
    if (!result.ok) return fail(result.code, `${nameMove(position.turn)}: ${result.message}`)
    position = result.position
    if (position.turn % CHECKPOINT_TURNS === 0) checkpoints.push(position)
  }
  const played = { ...game, moves, position, undos, checkpoints }
  return { ok: true, game: { ...(expired ? expire(played) : played), events: [] } }
}
