import { checkOptions, presets, type Goal, type Rules, type Shape } from '@lines/core'
import { groupSize, type Clearable, type RowsFault } from '@lines/core/kernel'
import type { Words } from '../locales/en.js'
import { isPieces } from '../model/goals.js'
import { sketchOf, textOf, describeMapFault } from './customMap.js'

// Each comes after those that its range depends on.
const requiredNumbers = ['width', 'height', 'colorCount', 'lineLength', 'opening', 'spawn'] as const
const pieceNumbers = ['wildEvery', 'hammers', 'bombs'] as const
const optionalNumbers = ['turnLimit', 'seconds', ...pieceNumbers] as const

/** A field of the form that takes a number. */
export type NumberField =
  (typeof requiredNumbers)[number] | (typeof optionalNumbers)[number] | 'goalScore'

/** The form for custom rules, as it was typed. */
export interface CustomForm
  extends Record<NumberField, string>, Pick<Rules, 'diagonals' | 'preview'> {
  shape: Shape
  goal: 'none' | 'score' | Clearable
  /** Whether the map, the wilds and the tools are in use. They keep their values while they are not. */
  pieces: boolean
  map: string
  passing: boolean
  secret: boolean
}

/** The rules of a form, or what is wrong with it. */
export interface CheckedForm {
  rules?: Rules
  /** What to say beside each field that is wrong. */
  errors: Partial<Record<NumberField | 'goal' | 'map', string>>
}

type Range = readonly [least: number, most: number]

/** The form that shows some rules. */
export function formOf(rules: Rules): CustomForm {
  const { diagonals, preview, goal, shape = 'lines', passing = false, secret = false } = rules
  const numbers = [...requiredNumbers, ...optionalNumbers].map((field) => [
    field,
    String(rules[field] ?? ''),
  ])
  return {
    ...(Object.fromEntries(numbers) as Record<NumberField, string>),
    ...{ diagonals, preview, shape, passing, secret },
    pieces: Boolean(rules.map) || pieceNumbers.some((field) => rules[field]),
    map: rules.map ? textOf(rules) : '',
    goal: !goal ? 'none' : 'score' in goal ? 'score' : goal.clear,
    goalScore: String(goal && 'score' in goal ? goal.score : 60),
  }
}

/** Whether a field makes any difference, given the others. The form hides one that does not. */
export function matters(form: CustomForm, field: keyof CustomForm): boolean {
  if (field === 'lineLength') return form.shape !== 'squares'
  if (field === 'diagonals') return form.shape === 'lines'
  if (field === 'preview') return form.spawn !== '0'
  if (field === 'wildEvery') return form.pieces && form.spawn !== '0'
  if (field === 'map' || field === 'hammers' || field === 'bombs') return form.pieces
  return field !== 'goalScore' || form.goal === 'score'
}

/** Checks every field of a form. */
export function checkForm(typed: CustomForm, words: Words): CheckedForm {
  const form = { ...typed }
  const errors: CheckedForm['errors'] = {}
  const sketch = form.pieces ? sketchOf(form) : undefined
  if (sketch instanceof Error) errors.map = describeMapFault(sketch.cause as Refusal, words)
  // Core names the first fault alone, so each is mended in turn to find the next.
  for (;;) {
    const checked = checkOptions({ rules: rulesOf(form) })
    if (checked.ok)
      return Object.keys(errors).length ? { errors } : { rules: checked.options.rules, errors }
    const { field, text, mended } = faultOf(checked, form, words)
    if (field in errors) return { errors }
    // A map that is wrong has been left out, and the marks or stones of the goal with it.
    if (!(field === 'goal' && errors.map && isPieces(form.goal))) errors[field] = text
    Object.assign(form, { [field]: mended })
  }
}

/** The field to mark, what to say there, and a value that would do. */
interface Fault {
  field: NumberField | 'goal' | 'map'
  text: string
  mended: string
}

interface Refusal {
  field: string
  range?: Range
  fault?: RowsFault
}

function faultOf(refusal: Refusal, form: CustomForm, words: Words): Fault {
  const reasons = words.rangeReasons
  const half = (Number(form.width) * Number(form.height)) >> 1
  const outOf = (field: NumberField, [least, most]: Range, reason?: string | false): Fault => {
    const range = least === most ? words.onlyValue(least) : words.range(least, most)
    return { field, text: [range, reason].filter(Boolean).join(' '), mended: String(most) }
  }
  const { field, range } = refusal
  if (field === 'map') return { field, text: describeMapFault(refusal, words), mended: '' }
  // With no new balls, the first ones must hold a whole group.
  if (field === 'opening' && (!range || Number(form.spawn || NaN) === 0)) {
    const size = groupSize({ shape: form.shape, lineLength: Number(form.lineLength) })
    const isTooMany = Number(form.opening) > half
    return size > half
      ? { field: 'spawn', text: reasons.needsSpawn, mended: '1' }
      : outOf(field, [size, half], isTooMany ? reasons.opening : reasons.noSpawn)
  }
  // Nothing else that the form can hold is refused without a range.
  if (!range) {
    const text = isPieces(form.goal) ? words.findings[form.goal] : reasons.goalColor
    return { field: 'goal', text, mended: 'none' }
  }
  if (field === 'lineLength')
    return outOf(field, range, form.shape === 'blocks' ? reasons.blockSize : reasons.lineLength)
  // On a large board, new balls meet a fixed limit first.
  if (field === 'opening' || field === 'spawn')
    return outOf(field, range, range[1] === half && reasons[field])
  return outOf(field === 'goal.score' ? 'goalScore' : (field as NumberField), range)
}

/** A hidden field takes its usual value, so that games which play alike share a save and a scoreboard. */
function rulesOf(form: CustomForm): object {
  const usual = presets.standard
  const numberIn = (text: string): number => (text.trim() ? Number(text) : NaN)
  // To have no wilds or tools, it is as natural to type 0 as to type nothing.
  const isSet = (field: NumberField): boolean =>
    form[field].trim() !== '' &&
    !(form[field] === '0' && pieceNumbers.some((each) => each === field))
  const typed = [
    ...requiredNumbers,
    ...optionalNumbers.filter((field) => matters(form, field) && isSet(field)),
  ]
  const sketch = form.pieces && sketchOf(form)
  const numbers = Object.fromEntries(typed.map((field) => [field, numberIn(form[field])]))
  const longerSide = Math.max(numberIn(form.width), numberIn(form.height))
  return {
    ...numbers,
    ...(!matters(form, 'lineLength') && { lineLength: Math.min(usual.lineLength, longerSide) }),
    diagonals: matters(form, 'diagonals') ? form.diagonals : usual.diagonals,
    preview: matters(form, 'preview') ? form.preview : usual.preview,
    map: sketch && !(sketch instanceof Error) ? sketch.rules.map : undefined,
    shape: form.shape,
    passing: form.passing,
    secret: form.secret,
    goal: goalOf(form.goal, numberIn(form.goalScore)),
  }
}

function goalOf(kind: CustomForm['goal'], score: number): Goal | undefined {
  if (kind === 'none') return undefined
  return kind === 'score' ? { score } : { clear: kind }
}
