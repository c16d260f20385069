// Checks of single untrusted values. Each returns the value, or throws a RangeError whose `cause`
// names the field.
import { quote } from '../result.js'
import type { Range } from './fields.js'

/** The fields of an object that have a value. A field that is not `known` is refused. */
export function knownFields(
  field: string,
  input: unknown,
  known: readonly string[],
): Record<string, unknown> {
  if (typeof input !== 'object' || !input || Array.isArray(input))
    refuseValue(field, input, 'an object')
  const fields: Record<string, unknown> = {}
  for (const key of Object.keys(input)) {
    const value = (input as Record<string, unknown>)[key]
    if (!known.includes(key))
      refuse(field, `${quote(key)} is not a field of ${field}: ${known.join(', ')}.`)
    if (value !== undefined) fields[key] = value
  }
  return fields
}

/** The longest that rules, a seed or a board may be as text, with all its white space. */
export const MOST_CHARACTERS = 10_000

/** Why a value cannot be read as a short text, if it cannot. */
export function faultOfText(field: string, value: unknown): string | undefined {
  if (typeof value !== 'string') return `${field} is ${quote(value)}, but must be text.`
  return value.length > MOST_CHARACTERS
    ? `${field} has more than ${MOST_CHARACTERS} characters.`
    : undefined
}

/** A text of at most `MOST_CHARACTERS`. */
export function shortText(field: string, value: unknown): string {
  const fault = faultOfText(field, value)
  return fault ? refuse(field, fault) : (value as string)
}

/** A whole number within a range. */
export function wholeNumber(field: string, value: unknown, range: Range): number {
  const [least, most] = range
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most)
    return value + 0
  return refuseValue(field, value, `a whole number from ${least} to ${most}`, [least, most])
}

/** One of the allowed values. */
export function oneOf<T>(field: string, value: unknown, allowed: readonly T[]): T {
  return (
    allowed.find((choice) => choice === value) ??
    refuseValue(field, value, `one of ${allowed.join(', ')}`)
  )
}

/** Throws an error that says what the value is, and what it must be. */
export function refuseValue(field: string, value: unknown, allowed: string, range?: Range): never {
  refuse(field, `${field} is ${quote(value)}, but must be ${allowed}.`, { range })
}

/** What is wrong with a map or a set-up board, for a form that words it in its own language. */
export type RowsFault =
  /** It has too few or too many rows or columns. */
  | { readonly kind: 'size' }
  | { readonly kind: 'character'; readonly row: number; readonly quoted: string }
  | { readonly kind: 'length'; readonly row: number; readonly has: number; readonly needs: number }
  /** It has too little floor for the opening. */
  | { readonly kind: 'floor'; readonly has: number; readonly needs: number }
  /** No two cells of its floor are side by side. */
  | { readonly kind: 'apart' }

/** Throws an error about a field. */
export function refuse(
  field: string,
  message: string,
  details?: { readonly range?: Range | undefined; readonly fault?: RowsFault },
): never {
  throw new RangeError(message, { cause: { field, ...details } })
}
