import { fail, quote, type Failure, type Result } from '../result.js'

/** Limits on reading a record. */
export interface ReadOptions {
  /**
   * A record with more moves is refused before any is played, and so is a text that is far longer
   * than they need. 250,000 if left out.
   */
  readonly maxMoves?: number | undefined
}

/** The most that one reading takes on. */
export interface Limits {
  readonly moves: number
  readonly characters: number
  readonly lines: number
}

const MOST_MOVES = 250_000
// The room of this many moves is added for the record's head and the words around it.
const SPARE_MOVES = 1000

/** The limits under some `ReadOptions`. Any value may be passed. */
export function limitsOf(options: unknown): Result<{ limits: Limits }, 'bad-options'> {
  const { maxMoves: moves = MOST_MOVES } = Object(options) as ReadOptions
  if (!isLimit(moves))
    return fail('bad-options', `maxMoves is ${quote(moves)}, but must be ${A_LIMIT}.`)
  const room = Math.min(moves + SPARE_MOVES, MOST_MOVES)
  return { ok: true, limits: { moves, characters: 20 * room, lines: 2 * room } }
}

/** What `isLimit` accepts, in words. */
export const A_LIMIT = 'a whole number from 0, or Infinity'

/** Whether a value can serve as a limit. Comparing with `NaN` or text would turn the limit off. */
export function isLimit(value: unknown): value is number {
  return typeof value === 'number' && value >= 0 && Math.floor(value) === value
}

/** Refuses what is no text, or too much of it. */
export function refuseText(
  text: unknown,
  limits: Limits,
): Failure<'bad-record' | 'too-long'> | undefined {
  if (typeof text !== 'string') return fail('bad-record', 'A record must be text.')
  return text.length > limits.characters ? refuseOver(limits, 'characters') : undefined
}

/** The refusal of a record that passes one of the limits. */
export function refuseOver(limits: Limits, unit: keyof Limits): Failure<'too-long'> {
  return fail('too-long', `The record has more than ${limits[unit]} ${unit}.`)
}
