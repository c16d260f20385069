import { keepKey, nativeOf, pressedIn, type KeyPress } from '../keepKey.js'
import { isToggle, keepsArrow, stepField } from './fields.js'
import { moveFocus } from './moveFocus.js'
import { ARROWS } from './nearest.js'

/**
 * Makes the arrows and Enter enough for all the controls in `scope`. Call it for each `keydown` there.
 * An arrow that nothing has used moves the focus to the nearest control that way, or scrolls towards
 * it, and Enter presses a checkbox or a radio button. It says whether it took the key. An arrow with
 * nowhere to go is left to the page, so that a television's own navigation can lead out, unless it is held.
 */
export function steerFocus(event: KeyPress, scope: Element): boolean {
  const { key, repeat, altKey, ctrlKey, metaKey, shiftKey } = event
  const { isComposing } = nativeOf(event)
  if (event.defaultPrevented || isComposing || altKey || ctrlKey || metaKey || shiftKey)
    return false
  const from = pressedIn(event)
  const direction = ARROWS[key]
  if (direction) {
    if (keepsArrow(from, direction, repeat)) return false
    const isUsed = stepField(from, direction, repeat) || moveFocus(from, direction, scope)
    // A radio button or a list would take the arrow to change its value.
    if (!isUsed && !repeat && !from.matches('select, input')) return false
  } else if (key === 'Enter' && isToggle(from)) {
    if (!repeat) from.click()
  } else return false
  event.preventDefault()
  keepKey(event)
  return true
}
