import { keepKey, pressedIn, type KeyPress } from '../keepKey.js'
import type { LinesStore } from '../store/state.js'

/** Undoes, redoes or pauses for a key press, unless that is `allowed: false`. It says whether it took the key. */
export function takeShortcut(
  event: KeyPress,
  store: LinesStore,
  allowed: { undo?: boolean; pause?: boolean } = {},
): boolean {
  const { game, paused, undo, redo, setPaused } = store.getState()
  const { rules, over } = game.position
  const shortcut = shortcutOf(event)
  if (!shortcut || allowed[shortcut === 'pause' ? shortcut : 'undo'] === false) return false
  if (shortcut === 'pause' && (!rules.seconds || over)) return false
  event.preventDefault()
  keepKey(event)
  if (shortcut === 'pause') setPaused(!paused)
  else if (shortcut === 'undo') undo()
  else redo()
  return true
}

/** What a key press asks of the game, if anything. */
function shortcutOf(event: KeyPress): 'undo' | 'redo' | 'pause' | undefined {
  const { key, code, ctrlKey, metaKey, shiftKey, altKey } = event
  if (altKey || event.defaultPrevented) return undefined
  // A field in a host's panel has keys of its own.
  if (pressedIn(event).closest('input, textarea, select, [contenteditable]')) return undefined
  // A layout with no Latin letters is read by the key's place.
  const letter = (/^[ -~]$/.test(key) ? key : code.replace('Key', '')).toLowerCase()
  if (!ctrlKey && !metaKey) return letter === 'p' && !event.repeat ? 'pause' : undefined
  if (letter === 'z') return shiftKey ? 'redo' : 'undo'
  return letter === 'y' && ctrlKey && !shiftKey ? 'redo' : undefined
}
