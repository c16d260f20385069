import type { KeyboardEvent } from 'react'

/** What a key press asks of the game's history, if anything. */
export function historyShortcut(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  const { key, code, ctrlKey, metaKey, shiftKey, altKey } = event
  if (!(ctrlKey || metaKey) || altKey || event.defaultPrevented) return undefined
  // A field in a host's panel has an undo of its own.
  if ((event.target as Element).closest('input, textarea, [contenteditable]')) return undefined
  // A layout with no Latin letters is read by the key's place.
  const letter = (/^[ -~]$/.test(key) ? key : code.replace('Key', '')).toLowerCase()
  if (letter === 'z') return shiftKey ? 'redo' : 'undo'
  return letter === 'y' && ctrlKey && !shiftKey ? 'redo' : undefined
}
