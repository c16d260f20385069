import type { Direction } from './nearest.js'
import { isSteered } from './steered.js'

const TOGGLE = '[type=checkbox], [type=radio]'
const STEPPER = '[type=range], [type=number]'
const FIELD = 'input:not([type=checkbox], [type=color]), select, textarea, [contenteditable]'

/** Whether a control is one that a browser presses for Space, but not for Enter. */
export function isToggle(control: Element): boolean {
  return control.matches(TOGGLE)
}

/**
 * Whether an arrow is the field's own. One who came by Tab or a pointer can leave that way, so the
 * field keeps them all. For one who came by arrows it keeps only those that move its caret.
 */
export function keepsArrow(
  control: Element,
  { isVertical, sign }: Direction,
  isHeld: boolean,
): boolean {
  if (!control.matches(FIELD)) return false
  const { selectionStart, selectionEnd, value, readOnly } = control as HTMLInputElement
  if (typeof selectionStart !== 'number') return !isSteered(control)
  // A gamepad's keys move no caret.
  if (readOnly || control.matches(isVertical ? 'input, [data-cursor]' : '[data-cursor]'))
    return false
  const hasRoom = sign < 0 ? selectionEnd! > 0 : selectionStart < value.length
  return hasRoom || (!isVertical && (isHeld || !isSteered(control)))
}

/** Turns a slider or a number down for Left and up for Right, and says whether it took the arrow. One that `isHeld` stops at the end. */
export function stepField(
  control: Element,
  { isVertical, sign }: Direction,
  isHeld: boolean,
): boolean {
  if (isVertical || !control.matches(STEPPER)) return false
  const field = control as HTMLInputElement
  const before = field.value
  // Counts end at 0, and an empty field often means no limit.
  if (sign < 0 && field.type === 'number' && !field.min && !(field.valueAsNumber > 0))
    field.valueAsNumber = NaN
  else if (sign < 0) field.stepDown()
  else field.stepUp()
  if (field.value === before) return isHeld
  reportChange(field)
  return true
}

/** Tells a field's listeners of a value that a script has given it for the player. */
export function reportChange(field: Element): void {
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }))
}
