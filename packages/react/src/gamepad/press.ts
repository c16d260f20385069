import { reportChange } from '../focus/fields.js'
import type { Press } from './keys.js'

/** Presses a key on a control. A browser does nothing for a script's key, so this does its part too. */
export function press(control: HTMLElement, { key, repeat }: Press): void {
  const init = { key, repeat, bubbles: true, cancelable: true, composed: true }
  if (!control.dispatchEvent(new KeyboardEvent('keydown', init))) return
  if (key === 'Escape')
    control.closest('.lines-game')?.querySelector<HTMLElement>('[data-back]')?.click()
  if (key !== 'Enter') return
  if (!control.matches('select')) return control.click()
  // A gamepad cannot reach into the list that a browser would open.
  control.selectedIndex = (control.selectedIndex + 1) % control.length
  reportChange(control)
}
