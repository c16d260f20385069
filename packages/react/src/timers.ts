/** A ref to an element, as React makes one. */
export interface ElementRef {
  readonly current: Element | null
}

/**
 * Runs something once, after some milliseconds, and returns what cancels that. An element may stand
 * in another window than this script. A hidden window's timers come late, and a closed one's never,
 * so both windows keep the time and the first to call wins.
 */
export function later(
  element: Element | null | undefined,
  ms: number,
  run: () => void,
): () => void {
  const fire = (): void => (cancel(), run())
  const page = element?.ownerDocument
  const view = page === globalThis.document ? undefined : page?.defaultView
  const here = setTimeout(fire, ms)
  const there = view?.setTimeout(fire, ms)
  function cancel(): void {
    clearTimeout(here)
    view?.clearTimeout(there)
  }
  return cancel
}

// A page that is hidden or out of sight paints nothing, and must not be waited for.
const LONGEST_FRAME = 100

/** Runs something once an element's page has painted its next frame, and returns what cancels that. */
export function afterPaint(element: Element, run: () => void): () => void {
  const view = element.ownerDocument.defaultView ?? globalThis
  const fire = (): void => (cancel(), run())
  // Its first report follows the next paint, even where a host's test has stopped the page's clock.
  const observer = new view.IntersectionObserver(fire)
  observer.observe(element)
  const cancelTimer = later(element, LONGEST_FRAME, fire)
  function cancel(): void {
    cancelTimer()
    observer.disconnect()
  }
  return cancel
}
