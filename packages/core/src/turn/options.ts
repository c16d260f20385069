import { ballsOn } from '../board/board.js'
import { findGroups } from '../board/groups.js'
import { formatCell, readBoard } from '../board/notation.js'
import { fail, quote, type Failure } from '../result.js'
import { colors, presets, previews, type PresetName, type Rules, type RulesInput } from '../rules/rules.js'

/** How a game starts. */
export interface GameOptions {
  /** A preset's name, or changes to one. `standard` if left out. */
  readonly rules?: RulesInput
  /** The same rules, seed and moves always give the same game. Random if left out. */
  readonly seed?: string | number
  /** Balls to start from in place of a dealt opening: rows parted by line breaks or `/`. */
  readonly board?: string
}

/** Options in their one normal form, so that equal ones compare equal. */
export interface CheckedOptions extends GameOptions {
  readonly rules: Rules
  readonly seed?: string
}

/** Which part of the options was refused. */
export type OptionsCode = 'bad-options' | 'bad-rules' | 'bad-seed' | 'bad-board'

/** Refused options, with what a form needs to show the error beside its field. */
export interface OptionsFailure extends Failure<OptionsCode> {
  /** The field at fault, such as `width`, `points.line` or `seed`. */
  readonly field: string
  /** The least and the most that the field may be, if it is a number. */
  readonly range?: readonly [number, number]
}

/** Checks options that a person typed or a URL brought. It never throws, and draws no seed. */
export function checkOptions(
  input: unknown,
): { readonly ok: true; readonly options: CheckedOptions } | OptionsFailure {
  try {
    return { ok: true, options: resolveOptions(input) }
  } catch (error) {
    const { message, cause } = error as Error
    const { field = 'options', range } = (cause ?? {}) as Partial<OptionsFailure>
    const code =
      field === 'options' || field === 'seed' || field === 'board'
        ? (`bad-${field}` as const)
        : 'bad-rules'
    return { ...fail(code, message), field, ...(range && { range }) }
  }
}

/** The options in normal form. Throws a RangeError whose `cause` names the field. */
export function resolveOptions(input: unknown = {}): CheckedOptions {
  const given = fieldsOf('options', input, ['rules', 'seed', 'board'])
  const rules = resolveRules(given.rules)
  return {
    rules,
    ...(given.seed !== undefined && { seed: resolveSeed(given.seed) }),
    ...(given.board !== undefined && { board: resolveBoard(rules, given.board) }),
  }
}

function resolveRules(input: unknown = 'standard'): Rules {
  const presetOf = (name: unknown = 'standard'): Rules =>
    presets[oneOf('preset', name, Object.keys(presets) as PresetName[])]
  if (typeof input === 'string') return presetOf(input)

  const given = fieldsOf('rules', input, ['preset', ...Object.keys(presets.standard)])
  const base = presetOf(given.preset)
  const all = { ...base, ...given }
  const points = { ...base.points, ...fieldsOf('points', all.points, Object.keys(base.points)) }
  const width = whole('width', all.width, 3, 26)
  const height = whole('height', all.height, 3, 26)
  const half = (width * height) >> 1
  return {
    width,
    height,
    colorCount: whole('colorCount', all.colorCount, 2, colors.length),
    lineLength: whole('lineLength', all.lineLength, 3, Math.max(width, height)),
    diagonals: oneOf('diagonals', all.diagonals, [true, false]),
    opening: whole('opening', all.opening, 1, half),
    spawn: whole('spawn', all.spawn, 1, Math.min(half, 20)),
    preview: oneOf('preview', all.preview, previews),
    movesPerLevel: whole('movesPerLevel', all.movesPerLevel, 0, 1000),
    points: {
      line: whole('points.line', points.line, 0, 1000),
      perExtra: whole('points.perExtra', points.perExtra, 0, 1000),
      perExtraSquared: whole('points.perExtraSquared', points.perExtraSquared, 0, 1000),
    },
  }
}

function resolveSeed(input: unknown): string {
  const text = typeof input === 'string' || Number.isFinite(input) ? String(input) : ''
  const seed = text.trim().replace(/\s+/g, ' ').normalize()
  if (/^[^\p{Cc}\p{Cs}]{1,100}$/u.test(seed)) return seed
  return refuseValue('seed', input, 'a finite number or 1 to 100 printable characters')
}

function resolveBoard(rules: Rules, input: unknown): string {
  if (typeof input !== 'string') refuseValue('board', input, 'text')
  const rows =
    input
      .toLowerCase()
      .replace(/[^\S\r\n]/g, '')
      .match(/[^\r\n/]+/g) ?? []
  const initials = ['.', ...colors.slice(0, rules.colorCount).map((color) => color[0])]
  const expect = (what: string, count: number, wanted: number, unit: string): void => {
    if (count !== wanted) refuse('board', `${what} has ${count} ${unit}, but must have ${wanted}.`)
  }
  expect('The board', rows.length, rules.height, 'rows')
  rows.forEach((row, i) => {
    const name = `Row ${i + 1} of the board`
    for (const initial of row)
      if (!initials.includes(initial))
        refuse('board', `${name} holds ${quote(initial)}, but must hold only ${initials.join('')}`)
    expect(name, row.length, rules.width, 'cells')
  })
  const text = rows.join('\n')
  const layout = { rules, board: readBoard(text) }
  const cells = ballsOn(layout).map((ball) => ball.cell)
  const inLine = cells.find((cell) => findGroups(layout, [cell]).length)
  if (!cells.length) refuse('board', 'The board holds no ball.')
  if (inLine !== undefined)
    refuse('board', `The board holds a finished line at ${formatCell(rules, inLine)}.`)
  return text
}

/** The fields of an object that have a value, all of which must be known. */
function fieldsOf(field: string, input: unknown, known: string[]): Record<string, unknown> {
  if (typeof input !== 'object' || !input || Array.isArray(input))
    refuseValue(field, input, 'an object')
  const fields: Record<string, unknown> = {}
  for (const [key, value] of Object.entries(input)) {
    if (!known.includes(key))
      refuse(field, `${quote(key)} is not a field of ${field}: ${known.join(', ')}.`)
    if (value !== undefined) fields[key] = value
  }
  return fields
}

function whole(field: string, value: number, least: number, most: number): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (Number.isInteger(value) && value >= least && value <= most) return value + 0
  return refuseValue(field, value, `a whole number from ${least} to ${most}`, [least, most])
}

function oneOf<T>(field: string, value: unknown, allowed: readonly T[]): T {
  return allowed.includes(value as T)
    ? (value as T)
    : refuseValue(field, value, `one of ${allowed.join(', ')}`)
}

function refuseValue(field: string, value: unknown, allowed: string, range?: number[]): never {
  refuse(field, `${field} is ${quote(value)}, but must be ${allowed}.`, range)
}

function refuse(field: string, message: string, range?: number[]): never {
  throw new RangeError(message, { cause: { field, range } })
}
