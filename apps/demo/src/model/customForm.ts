import { checkOptions, presets, type Color, type Goal, type Rules, type Shape } from '@lines/core'
import type { PageWords } from '../words/pages/en.js'

// Each comes after those that its range depends on.
const requiredNumbers = ['width', 'height', 'colorCount', 'lineLength', 'opening', 'spawn'] as const
const optionalNumbers = ['turnLimit', 'seconds'] as const

/** A field of the form that takes a number. */
export type NumberField =
  (typeof requiredNumbers)[number] | (typeof optionalNumbers)[number] | 'goalScore'

/** The form for custom rules, as it was typed. */
export interface CustomForm
  extends Record<NumberField, string>, Pick<Rules, 'diagonals' | 'preview'> {
  shape: Shape
  goal: 'none' | 'score' | 'board' | Color
  passing: boolean
}

/** The rules of a form, or what is wrong with it. */
export interface CheckedForm {
  rules?: Rules
  /** For each number that is wrong, the range that it must be in. */
  ranges: Partial<Record<NumberField, readonly [number, number]>>
  /** Why fields that are each right do not go together, as the engine words it. */
  clash?: string
}

/** The form that shows some rules. */
export function formOf(rules: Rules): CustomForm {
  const { diagonals, preview, goal, shape = 'lines', passing = false } = rules
  const numbers = [...requiredNumbers, ...optionalNumbers].map((field) => [
    field,
    String(rules[field] ?? ''),
  ])
  return {
    ...(Object.fromEntries(numbers) as Record<NumberField, string>),
    ...{ diagonals, preview, shape, passing },
    goal: !goal ? 'none' : 'score' in goal ? 'score' : goal.clear,
    goalScore: String(goal && 'score' in goal ? goal.score : 60),
  }
}

/** Whether a field makes any difference, given the others. The form hides one that does not. */
export function matters(form: CustomForm, field: keyof CustomForm): boolean {
  if (field === 'lineLength') return form.shape !== 'squares'
  if (field === 'diagonals') return form.shape === 'lines'
  if (field === 'preview') return form.spawn !== '0'
  return field !== 'goalScore' || form.goal === 'score'
}

/** Checks every field of a form. */
export function checkForm(typed: CustomForm): CheckedForm {
  const form = { ...typed }
  const ranges: CheckedForm['ranges'] = {}
  // Core names the first fault alone, so each is mended in turn to find the next.
  for (;;) {
    const checked = checkOptions({ rules: rulesOf(form) })
    const isMended = Object.keys(ranges).length > 0
    if (checked.ok) return isMended ? { ranges } : { rules: checked.options.rules, ranges }
    const field = (checked.field === 'goal.score' ? 'goalScore' : checked.field) as NumberField
    if (!checked.range || field in ranges)
      return isMended ? { ranges } : { ranges, clash: checked.message }
    ranges[field] = checked.range
    form[field] = String(checked.range[1])
  }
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

/** A hidden field takes its usual value, so that games which play alike share a save and a scoreboard. */
function rulesOf(form: CustomForm): object {
  const usual = presets.standard
  const numberIn = (text: string): number => (text.trim() ? Number(text) : NaN)
  const typed = [...requiredNumbers, ...optionalNumbers.filter((field) => form[field].trim())]
  const numbers = Object.fromEntries(typed.map((field) => [field, numberIn(form[field])]))
  const longerSide = Math.max(numberIn(form.width), numberIn(form.height))
  return {
    ...numbers,
    ...(!matters(form, 'lineLength') && { lineLength: Math.min(usual.lineLength, longerSide) }),
    diagonals: matters(form, 'diagonals') ? form.diagonals : usual.diagonals,
    preview: matters(form, 'preview') ? form.preview : usual.preview,
    shape: form.shape,
    passing: form.passing,
    goal: goalOf(form.goal, numberIn(form.goalScore)),
  }
}

function goalOf(kind: CustomForm['goal'], score: number): Goal | undefined {
  if (kind === 'none') return undefined
  return kind === 'score' ? { score } : { clear: kind }
}
