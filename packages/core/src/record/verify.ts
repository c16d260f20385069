import type { Game } from '../game/game.js'
import { fail, quote, type Failure, type Result } from '../result.js'
import type { RulesInput } from '../rules/rules.js'
import { formatRules } from '../rules/text.js'
import { knownFields, refuse, refuseValue } from '../rules/values.js'
import { resolveOptions, type CheckedOptions } from '../turn/options.js'
import { findGame } from './find.js'
import { A_LIMIT, isLimit, limitsOf, type ReadOptions } from './limits.js'
import type { Head, RecordCode } from './replay.js'

/** The game that a host set, and what it allows. */
export interface ExpectedGame extends ReadOptions {
  readonly rules: RulesInput
  readonly seed: string | number
  /** The board that the game must begin from. If left out, it must begin from a dealt one. */
  readonly board?: string | undefined
  /** Whether the game must have ended. `true` if left out. */
  readonly finished?: boolean | undefined
  /** How many undos the record may admit to. 0 if left out. */
  readonly maxUndos?: number | undefined
}

/** Why a record was refused: it cannot be read, or it is not the game that was set. */
export type VerifyCode =
  RecordCode | 'other-rules' | 'other-seed' | 'other-board' | 'too-many-undos' | 'unfinished'

/**
 * Replays a record that a player sent, and accepts it only if it is the game that was set. No move
 * of any other game is played.
 * @throws RangeError if `expected` is invalid, or lacks the rules or the seed. No record throws.
 */
export function verifyGame(
  record: string,
  expected: ExpectedGame,
): Result<{ game: Game }, VerifyCode> {
  const { start, finished, maxUndos, limits } = resolveExpected(expected)
  // It is kept, so that another game is refused even with the right one beside it in the text.
  let mismatch: Failure<VerifyCode> | undefined
  const read = findGame(record, {
    limits,
    screen: (head) => (mismatch ??= refuseOtherStart(head, start) ?? refuseUndos(head, maxUndos)),
  })
  if (mismatch || !read.ok) return mismatch ?? read
  return (finished ? refuseUnfinished(read.game) : undefined) ?? read
}

/** A mistake here would turn a check off, so nothing that is missing or malformed is let through. */
function resolveExpected(input: unknown = {}) {
  const names = ['rules', 'seed', 'board', 'finished', 'maxUndos', 'maxMoves']
  const given = knownFields('options', input, names)
  const { rules, seed, board, finished = true, maxUndos = 0, maxMoves } = given
  for (const [name, value] of Object.entries({ rules, seed }))
    if (value === undefined || value === null)
      refuse(name, `verifyGame needs the ${name} that the game must have.`)
  if (typeof finished !== 'boolean') refuseValue('finished', finished, 'true or false')
  if (!isLimit(maxUndos)) refuseValue('maxUndos', maxUndos, A_LIMIT)
  const reading = limitsOf({ maxMoves })
  if (!reading.ok) refuse('maxMoves', reading.message)
  return {
    start: resolveOptions({ rules, seed, board }),
    finished,
    maxUndos,
    limits: reading.limits,
  }
}

function refuseOtherStart({ start }: Head, set: CheckedOptions): Failure<VerifyCode> | undefined {
  const [rules, setRules] = [formatRules(start.rules), formatRules(set.rules)]
  if (rules !== setRules)
    return fail('other-rules', `The game has the rules "${rules}", but must have "${setRules}".`)
  // The seed that was set may be a secret, so the message leaves it out.
  if (start.seed !== set.seed)
    return fail(
      'other-seed',
      `The game has the seed ${quote(start.seed)}, which is not the one that was set.`,
    )
  if (start.board === set.board) return undefined
  return fail(
    'other-board',
    set.board
      ? 'The game did not begin from the board that was set.'
      : 'The game began from a set-up board, but must begin from a dealt one.',
  )
}

function refuseUndos({ undos }: Head, maxUndos: number): Failure<VerifyCode> | undefined {
  if (undos <= maxUndos) return undefined
  const had = undos === 1 ? '1 undo' : `${undos} undos`
  const allowed = maxUndos ? `at most ${maxUndos}` : 'none'
  return fail('too-many-undos', `The game has ${had}, but may have ${allowed}.`)
}

function refuseUnfinished({ position }: Game): Failure<VerifyCode> | undefined {
  // Any record can say that time ran out, which would pass off any game as finished.
  if (position.outcome === 'time' && !position.rules.seconds)
    return fail('unfinished', 'The game ran out of time, but its rules have no time limit.')
  if (position.over) return undefined
  return fail('unfinished', `The game is not finished: it stops after move ${position.turn}.`)
}
