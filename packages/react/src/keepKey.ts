import type { KeyboardEvent as ReactKeyboardEvent } from 'react'

/** A key press, as the browser or React gives it. */
export type KeyPress = KeyboardEvent | ReactKeyboardEvent

/** Keeps a key that the board has used from the page, where it might change a slide or scroll a list. */
export function keepKey(event: KeyPress): void {
  event.stopPropagation()
  // React may listen on the document, beside the page's own listeners.
  const native = 'nativeEvent' in event ? event.nativeEvent : event
  native.stopImmediatePropagation()
}
