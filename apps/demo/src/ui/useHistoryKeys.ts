import { useEffect } from 'react'

/** Gives the page Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y, outside its fields and dialogs. */
export function useHistoryKeys(undo: () => void, redo: () => void): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const isElsewhere = (event.target as Element).closest('input, textarea, dialog')
      const step = isElsewhere ? undefined : historyStepOf(event)
      if (!step) return
      event.preventDefault()
      if (step === 'undo') undo()
      else redo()
    }
    addEventListener('keydown', onKeyDown)
    return () => removeEventListener('keydown', onKeyDown)
  }, [undo, redo])
}

function historyStepOf(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined
  // On a keyboard with no Latin letters, the key's place tells.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(-1)
  if (letter === 'Z') return event.shiftKey ? 'redo' : 'undo'
  return letter === 'Y' && event.ctrlKey ? 'redo' : undefined
}
