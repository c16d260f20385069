import { boxOf, controlsIn, hasFocus } from './controls.js'
import { focusFirst } from './focusFirst.js'
import { isWithin, nearest, type Direction } from './nearest.js'
import { scrollTowards } from './scroll.js'
import { startSteering } from './steered.js'

// What may be laid over other controls: a panel, a notice or some news.
const COVERS = '.lines-over, .lines-paused, [role=alert], [aria-live]'

/** Goes one step from an element, to another control in `scope` or through its text. It says whether there was a way. */
export function moveFocus(from: HTMLElement, direction: Direction, scope: Element): boolean {
  // A heading or the page itself is no place to measure from, and nor is a grid under a panel.
  const isNowhere = from.tabIndex < 0 || from.matches('.lines-grid')
  if (isNowhere && focusFirst(scope, { preventScroll: true }) && !hasFocus(from)) return true

  const controls = inSight(scope).filter((control) => control !== from)
  const boxes = controls.map(boxOf)
  const start = from.matches('.lines-cell') ? from.getBoundingClientRect() : boxOf(from)
  const index = nearest(start, boxes, direction)
  if (direction.isVertical && scrollTowards(from, boxes[index], direction.sign, scope)) return true
  const next = controls[index]
  if (!next) return false
  startSteering(scope)
  next.focus({ preventScroll: true })
  ;(next.closest('label') ?? next).scrollIntoView({ block: 'nearest', inline: 'nearest' })
  return true
}

/** The controls that are drawn, and lie under no notice or panel. */
function inSight(scope: Element): HTMLElement[] {
  const controls = controlsIn(scope).filter(
    (control) =>
      control.getClientRects().length && getComputedStyle(control).visibility === 'visible',
  )
  // A cover with no control of its own would leave a hole that no arrow leads to.
  const covers = [...scope.querySelectorAll(COVERS)]
    .map((cover) => ({ box: cover.getBoundingClientRect(), own: controlsIn(cover) }))
    .filter(({ own }) => own.some((control) => controls.includes(control)))
  return controls.filter(
    (control) =>
      covers.some(({ own }) => own.includes(control)) ||
      !covers.some(({ box }) => isWithin(boxOf(control), box)),
  )
}
