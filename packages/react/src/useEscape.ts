import { useEffect, type RefObject } from 'react'
import { useLatest } from './effects.js'

const DIALOG = 'dialog, [role$=dialog]'

/**
 * While there is an `onEscape`, it takes every Escape that is pressed inside an element. At other
 * times the key is left for a dialog around the board.
 */
export function useEscape(
  inside: RefObject<HTMLElement | null>,
  onEscape: (() => void) | undefined,
): void {
  const latest = useLatest(onEscape)
  const isWanted = Boolean(onEscape)
  // Not a layout effect, which would run before a parent that mounts with it has set its ref.
  useEffect(() => {
    if (!isWanted) return undefined
    const element = inside.current!
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== 'Escape' || !latest.current) return
      // A closed shadow root hides the event's path, but not the focus.
      if (!event.composedPath().includes(element) && !element.matches(':focus-within')) return
      event.preventDefault()
      event.stopPropagation()
      latest.current()
    }
    // Dialogs listen on the document as the event comes down, and only the window is before that.
    // The element listens too, because a host may move it to another window.
    const targets = [element, keepsToItself(element) ? null : element.ownerDocument.defaultView]
    const listener = onKeyDown as EventListener
    for (const target of targets) target?.addEventListener('keydown', listener, true)
    return () => targets.forEach((target) => target?.removeEventListener('keydown', listener, true))
  }, [inside, latest, isWanted])
}

/** In a shadow root the board leaves the page alone, unless there is a dialog around it. */
function keepsToItself(element: Element): boolean {
  const { host } = element.getRootNode() as Partial<ShadowRoot>
  return Boolean(host && !host.closest(DIALOG) && !element.closest(DIALOG))
}
