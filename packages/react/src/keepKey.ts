import type { KeyboardEvent as ReactKeyboardEvent } from 'react'

/** A key press, as the browser or React gives it. */
export type KeyPress = KeyboardEvent | ReactKeyboardEvent

/** Keeps a key that the board has used from the page, where it might change a slide or scroll a list. */
export function keepKey(event: KeyPress): void {
  event.stopPropagation()
  // React may listen on the document, beside the page's own listeners.
  nativeOf(event).stopImmediatePropagation()
}

/** The element that a key was pressed in, even for a listener outside its shadow root. */
export function pressedIn(event: KeyPress): HTMLElement {
  return nativeOf(event).composedPath()[0] as HTMLElement
}

/** The browser's own event. */
export function nativeOf(event: KeyPress): KeyboardEvent {
  return 'nativeEvent' in event ? event.nativeEvent : event
}
