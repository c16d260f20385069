import { checkOptions, presets, type Rules } from '@lines/core'
import type { PageWords } from '../words/pages/en.js'

/** The fields of the form that take a number, each after those that its range depends on. */
export const numberFields = ['width', 'height', 'colorCount', 'lineLength', 'spawn'] as const

type NumberField = (typeof numberFields)[number]

/** The form for custom rules, as it was typed. */
export type CustomForm = Record<NumberField, string> & Pick<Rules, 'diagonals' | 'preview'>

/** For each field that is wrong, the range that it must be in. */
export type Ranges = Partial<Record<NumberField, readonly [number, number]>>

/** The form that shows some rules. */
export function formOf(rules: Rules): CustomForm {
  const numbers = Object.fromEntries(numberFields.map((field) => [field, String(rules[field])]))
  return {
    ...(numbers as Record<NumberField, string>),
    diagonals: rules.diagonals,
    preview: rules.preview,
  }
}

/** The rules of a form, or what is wrong with every one of its fields. */
export function checkForm(form: CustomForm): { rules?: Rules; ranges: Ranges } {
  const rules = { ...presets.standard, diagonals: form.diagonals, preview: form.preview }
  for (const field of numberFields) rules[field] = Number(form[field])

  // Core names the first fault alone, so each is mended in turn to find the next.
  const ranges: Ranges = {}
  for (let checked = checkOptions({ rules }); !checked.ok; checked = checkOptions({ rules })) {
    const field = checked.field as NumberField
    ranges[field] = checked.range
    rules[field] = checked.range![1]
  }
  return Object.keys(ranges).length ? { ranges } : { rules, ranges }
}

/** What a field must be, with the reason where the board's size sets the limit. */
export function describeRange(
  field: NumberField,
  [least, most]: readonly [number, number],
  words: PageWords,
): string {
  const reasons: Partial<Record<NumberField, string>> = words.rangeReasons
  const range = least === most ? words.onlyValue(least) : words.range(least, most)
  return [range, reasons[field]].filter(Boolean).join(' ')
}
