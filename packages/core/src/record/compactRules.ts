import {
  fieldNames,
  pointNames,
  ruleFields,
  SIDES,
  type Field,
  type FieldName,
} from '../rules/fields.js'
import { MAP_CHARACTERS } from '../rules/map.js'
import { clearables, type Goal, type Rules } from '../rules/rules.js'
import { taggedFields } from './version.js'

/** Rules that have been read, and not yet checked. */
type Read = Partial<Record<FieldName, unknown>>

/**
 * Rules as numbers. Each required field has a fixed place. Format 2 goes on with each optional field
 * that is set, behind its tag, and then a 0.
 */
export function rulesToNumbers(rules: Rules, format: number): number[] {
  const fixed = requiredFields().flatMap((name) => fieldToNumbers(name, rules))
  const tagged = taggedFields(rules).flatMap((name) => [
    ruleFields[name].tag!,
    ...fieldToNumbers(name, rules),
  ])
  return format === 1 ? fixed : [...fixed, ...tagged, 0]
}

/**
 * Reads what `rulesToNumbers` writes. The result has still to be checked. It is `undefined` if a tag,
 * or a choice behind one, is unknown to this release.
 */
export function readRules(nextNumber: () => number, format: number): object | undefined {
  const rules: Read = {}
  for (const name of requiredFields()) rules[name] = readField(ruleFields[name], nextNumber, rules)
  for (let tag: number; format > 1 && (tag = nextNumber());) {
    const name = fieldNames.find((name) => ruleFields[name].tag === tag)
    if (!name) return undefined
    rules[name] = readField(ruleFields[name], nextNumber, rules)
    if (rules[name] === null) return undefined
  }
  return rules
}

function requiredFields(): FieldName[] {
  return fieldNames.filter((name) => !ruleFields[name].tag)
}

function fieldToNumbers(name: FieldName, rules: Rules): number[] {
  const field = ruleFields[name]
  switch (field.kind) {
    case 'number':
    case 'boolean':
      return [Number(rules[name])]
    case 'choice':
      return [field.choices.findIndex((choice) => choice === rules[name])]
    case 'points':
      return pointNames.map((part) => rules.points[part])
    case 'goal':
      return goalToNumbers(rules.goal!)
    case 'map':
      return rules.map!.split('/').map(rowToNumber)
  }
}

/** A row's cells are the digits of a number in base 4. The longest row takes 52 bits, which is exact. */
function rowToNumber(row: string): number {
  return [...row].reduce((number, cell) => number * 4 + MAP_CHARACTERS.indexOf(cell), 0)
}

/** The size has not been checked yet, so it is trusted only up to the largest. */
function readMap({ width, height }: Read, nextNumber: () => number): string {
  const atMost = (side: unknown): number => Math.min(Number(side), SIDES[1])
  return Array.from({ length: atMost(height) }, () =>
    nextNumber().toString(4).padStart(atMost(width), '0'),
  )
    .join('/')
    .replace(/\d/g, (digit) => MAP_CHARACTERS[Number(digit)]!)
}

function goalToNumbers(goal: Goal): number[] {
  return 'score' in goal ? [0, goal.score] : [1, clearables.indexOf(goal.clear)]
}

function readField(
  field: Field,
  nextNumber: () => number,
  soFar: Read,
): number | boolean | string | object | null {
  switch (field.kind) {
    case 'number':
      return nextNumber()
    case 'boolean':
      return nextNumber() > 0
    case 'choice':
      // Checking refuses null, but would take undefined for "as in the preset".
      return field.choices[nextNumber()] ?? null
    case 'points':
      return Object.fromEntries(pointNames.map((part) => [part, nextNumber()]))
    case 'map':
      return readMap(soFar, nextNumber)
    case 'goal': {
      const [kind, value] = [nextNumber(), nextNumber()]
      if (kind === 0) return { score: value }
      const clear = clearables[value]
      return kind === 1 && clear ? { clear } : null
    }
  }
}
