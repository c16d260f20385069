import type { Move } from '../board/board.js'
import { CHECKPOINT_TURNS, createGame, type Game } from '../game/game.js'
import { expire } from '../game/history.js'
import type { NotationCode } from '../board/notation.js'
import type { Limits } from './limits.js'
import type { CheckedOptions, OptionsCode } from '../turn/options.js'
import type { RefusalCode } from '../turn/refusal.js'
import { play } from '../turn/play.js'
import { fail, type Failure, type Result } from '../result.js'

/** Why a record could not be read. */
export type RecordCode =
  'bad-record' | 'newer-version' | 'too-long' | OptionsCode | NotationCode | RefusalCode

/** The game that a record holds, or why it was refused. A `Reading` may add codes of its own. */
export type RecordResult<Code extends string = never> = Result<{ game: Game }, RecordCode | Code>

/** What a record says of its game, apart from the moves. */
export interface Head {
  readonly start: CheckedOptions
  readonly undos: number
  readonly expired: boolean
}

/** How one text is to be read. */
export interface Reading<Code extends string = never> {
  readonly limits: Limits
  /** May refuse a record by its head, so that no work is done under rules that its sender chose. */
  readonly screen?: (head: Head) => Failure<Code> | undefined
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
  { start, undos, expired }: Head,
  moves: Move[],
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
