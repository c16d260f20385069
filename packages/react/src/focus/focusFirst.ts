import { boxOf, controlsIn, hasFocus } from './controls.js'
import { startSteering } from './steered.js'

// Where a player would start, best first. A text field would bring up a television's keyboard.
const STARTS = [
  '.lines-stage .lines-primary',
  '.lines-stage :is(button, a)',
  '.lines-cell',
  '[aria-current=step]',
  '.lines-primary',
  'a, button, :checked',
  '*',
]

/**
 * Focuses the control in an element that a player would start from: the main button of a panel over
 * the grid, the grid, or else the first in view under the heading. It says whether there was one.
 */
export function focusFirst(scope: Element, options?: FocusOptions): boolean {
  startSteering(scope)
  const view = scope.getBoundingClientRect()
  const heading = scope.querySelector('h1')
  function rankOf(control: HTMLElement): number {
    const { top, bottom } = boxOf(control)
    const isOutOfView = bottom < view.top || top > view.bottom
    const isInHeader =
      heading?.compareDocumentPosition(control) === Node.DOCUMENT_POSITION_PRECEDING
    const rank = STARTS.findIndex((start) => control.matches(start))
    return rank + STARTS.length * (Number(isInHeader) + 2 * Number(isOutOfView))
  }
  return controlsIn(scope)
    .map((control) => ({ control, rank: rankOf(control) }))
    .sort((a, b) => a.rank - b.rank)
    .some(({ control }) => (control.focus(options), hasFocus(control)))
}
