import { fieldNames, pointNames, ruleFields, type Field, type FieldName } from '../rules/fields.js'
import type { Rules } from '../rules/rules.js'

/**
 * Rules as the numbers of format 1, which has a fixed place for each required field and none for
 * an optional one. `Required` stops a caller from compiling once `Rules` has an optional field, so
 * that the field is written under its `tag` in a later format, and never silently dropped.
 */
export function rulesToNumbers(rules: Required<Rules>): number[] {
  return format1Names().flatMap((name) => fieldToNumbers(name, rules))
}

/** Reads what `rulesToNumbers` writes. The result has still to be checked. */
export function readRules(nextNumber: () => number): unknown {
  return Object.fromEntries(
    format1Names().map((name) => [name, readField(ruleFields[name], nextNumber)]),
  )
}

function format1Names(): FieldName[] {
  return fieldNames.filter((name) => !('tag' in ruleFields[name]))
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
  }
}

function readField(
  field: Field,
  nextNumber: () => number,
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
  }
}
