import type { RefObject } from 'react'
import { useLatest, useLayoutEffect } from './effects.js'

/**
 * While there is an `onEscape`, it takes every Escape that is pressed inside an element. At other
 * times the key is left for a dialog around the board.
 */
export function useEscape(
  inside: RefObject<HTMLElement | null>,
  onEscape: (() => void) | undefined,
): void {
  const latest = useLatest(onEscape)
  useLayoutEffect(() => {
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
    const view = element.ownerDocument.defaultView
    view?.addEventListener('keydown', onKeyDown, true)
    return () => view?.removeEventListener('keydown', onKeyDown, true)
  }, [inside, latest])
}
