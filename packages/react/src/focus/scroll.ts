import type { Box } from './nearest.js'

/**
 * Scrolls half a view up or down if the next control is farther off than that, or there is none, so
 * that the text between can be read. It moves nothing outside `scope`, and says whether it scrolled.
 */
export function scrollTowards(
  from: Element,
  next: Box | undefined,
  sign: 1 | -1,
  scope: Element,
): boolean {
  for (let box: Element | null = from; box && scope.contains(box); box = box.parentElement) {
    const { scrollTop, scrollHeight, clientHeight } = box
    const room = sign < 0 ? scrollTop : scrollHeight - clientHeight - scrollTop
    if (room < 1 || !/auto|scroll/.test(getComputedStyle(box).overflowY)) continue
    const { top, bottom } = box.getBoundingClientRect()
    const step = clientHeight / 2
    if (next && (sign < 0 ? top - next.bottom : next.top - bottom) < step) return false
    box.scrollBy({ top: sign * step, behavior: 'instant' })
    return true
  }
  return false
}
