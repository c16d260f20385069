import { fail, type Failure } from '../result.js'
import { resolveRules } from '../rules/check.js'
import type { Rules, RulesInput } from '../rules/rules.js'
import { knownFields, refuse, refuseValue, shortText, type RowsFault } from '../rules/values.js'
import { checkOpening, resolveBoard } from './setUp.js'

/** How a game starts. */
export interface GameOptions {
  /** A preset's name, or changes to one. `standard` if left out. */
  readonly rules?: RulesInput | undefined
  /** The same rules, seed and moves always give the same game. Random if left out. */
  readonly seed?: string | number | undefined
  /** Balls to start from in place of a dealt opening: rows separated by line breaks or `/`. */
  readonly board?: string | undefined
}

/** Options in their one normal form, so that equal ones compare equal. */
export interface CheckedOptions extends GameOptions {
  readonly rules: Rules
  readonly seed?: string
  readonly board?: string
}

/** Which part of the options was refused. */
export type OptionsCode = 'bad-options' | 'bad-rules' | 'bad-seed' | 'bad-board'

/** Refused options, with what a form needs to show the error beside its field. */
export interface OptionsFailure extends Failure<OptionsCode> {
  /** The field at fault, such as `width`, `points.line` or `seed`. */
  readonly field: string
  /** The least and the most that the field may be, if it is a number. */
  readonly range?: readonly [number, number]
  /** What is wrong with its rows, if it is a map or a board. */
  readonly fault?: RowsFault
}

/** Checks options that a person typed or a URL brought. It never throws, and draws no seed. */
export function checkOptions(
  input: unknown,
): { readonly ok: true; readonly options: CheckedOptions } | OptionsFailure {
  try {
    return { ok: true, options: resolveOptions(input) }
  } catch (error) {
    const { message, cause } = error as Error
    const { field = 'options', range, fault } = (cause ?? {}) as Partial<OptionsFailure>
    const code =
      field === 'options' || field === 'seed' || field === 'board'
        ? (`bad-${field}` as const)
        : 'bad-rules'
    return { ...fail(code, message), field, ...(range && { range }), ...(fault && { fault }) }
  }
}

/** The options in normal form. Throws a RangeError whose `cause` names the field. */
export function resolveOptions(input: unknown = {}): CheckedOptions {
  const given = knownFields('options', input, ['rules', 'seed', 'board'])
  const rules = resolveRules(given.rules)
  if (given.board === undefined || rules.movesPerLevel) checkOpening(rules)
  const options: { rules: Rules; seed?: string; board?: string } = { rules }
  if (given.seed !== undefined) options.seed = resolveSeed(rules, given.seed)
  if (given.board !== undefined) options.board = resolveBoard(rules, given.board)
  return options
}

/** An untrusted seed in its one normal form. */
export function resolveSeed(rules: Rules, input: unknown): string {
  const text =
    typeof input === 'string' || Number.isFinite(input) ? shortText('seed', String(input)) : ''
  if (rules.secret) return resolveSecretSeed(text.trim())
  // Normalising sorts combining marks in quadratic time. No 1,000 units compose into 100 characters.
  const seed = text.trim().replace(/\s+/g, ' ').slice(0, 1000).normalize()
  if (/^[^\p{Cc}\p{Cs}]{1,100}$/u.test(seed)) return seed
  return refuseValue('seed', input, 'a finite number or 1 to 100 printable characters')
}

/** The message leaves the seed out, for one that is nearly right gives the secret away. */
function resolveSecretSeed(text: string): string {
  if (/^[\da-f]{64}$/i.test(text)) return text.toLowerCase()
  refuse(
    'seed',
    'seed must be 64 hexadecimal digits when secret is true. Leave it out to draw one.',
  )
}
