// The one table of rule fields. It is data only: checking (`check.ts`), rules text (`text.ts`) and
// the compact form (`record/compactRules.ts`) each hold their own code for every `kind`, so a host
// that only plays bundles no text or encoding.
import { colors, previews, shapes, type Rules } from './rules.js'

/** The least and the most that a number may be. */
export type Range = readonly [least: number, most: number]

/** What a field may hold. A `range` may read only `shape` and the fields above its own in the table. */
export type Field =
  | { readonly kind: 'number'; readonly range: (rules: Rules) => Range }
  | { readonly kind: 'boolean' }
  | { readonly kind: 'choice'; readonly choices: readonly string[] }
  | { readonly kind: 'points'; readonly range: Range }
  | { readonly kind: 'goal'; readonly range: Range }
  | { readonly kind: 'map' }

/** A field that no preset has. It is absent from `Rules` unless it is set. */
interface OptionalField<Value> {
  /** Its number in the compact form. A number is never changed or used again. */
  readonly tag: number
  /** The value that means the same as leaving the field out, if there is one. */
  readonly default?: Value
}

/** The name of a field of `Rules`. */
export type FieldName = keyof Rules

type Table = {
  readonly [Name in FieldName]-?: undefined extends Rules[Name]
    ? Field & OptionalField<Rules[Name]>
    : Field & { readonly tag?: undefined }
}

/** How many cells a side of the board may have. */
export const SIDES: Range = [3, 26]

const halfTheCells = ({ width, height }: Rules): number => (width * height) >> 1

/**
 * Every field of `Rules`; one that is left out does not compile. A required field takes its default
 * from the preset. Stored text and words follow this order, so a new field goes last.
 */
export const ruleFields: Table = {
  width: { kind: 'number', range: () => SIDES },
  height: { kind: 'number', range: () => SIDES },
  colorCount: { kind: 'number', range: () => [2, colors.length] },
  lineLength: {
    kind: 'number',
    range: ({ width, height, shape }) => [3, shape ? width * height : Math.max(width, height)],
  },
  diagonals: { kind: 'boolean' },
  opening: { kind: 'number', range: (rules) => [1, halfTheCells(rules)] },
  spawn: { kind: 'number', range: (rules) => [0, Math.min(halfTheCells(rules), 20)] },
  preview: { kind: 'choice', choices: previews },
  movesPerLevel: { kind: 'number', range: () => [0, 1000] },
  points: { kind: 'points', range: [0, 1000] },
  goal: { kind: 'goal', range: [1, 1_000_000], tag: 1 },
  turnLimit: { kind: 'number', range: () => [1, 10_000], tag: 2 },
  seconds: { kind: 'number', range: () => [1, 86_400], tag: 3 },
  passing: { kind: 'boolean', tag: 4, default: false },
  shape: { kind: 'choice', choices: shapes, tag: 5, default: 'lines' },
  secret: { kind: 'boolean', tag: 6, default: false },
  map: { kind: 'map', tag: 7 },
  wildEvery: { kind: 'number', range: () => [2, 100], tag: 8 },
  hammers: { kind: 'number', range: () => [1, 99], tag: 9 },
  bombs: { kind: 'number', range: () => [1, 99], tag: 10 },
}

/** The names of the fields, in the table's order. */
export const fieldNames = Object.keys(ruleFields) as readonly FieldName[]

/** The parts of `points`, in the order that they are stored. */
export const pointNames = ['line', 'perExtra', 'perExtraSquared'] as const

/** Whether an optional field is left out or at its default. A required field is never unset. */
export function isUnset(field: Field & Partial<OptionalField<unknown>>, value: unknown): boolean {
  return field.tag !== undefined && (value === undefined || value === field.default)
}
