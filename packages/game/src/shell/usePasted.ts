import { useEffect, useState } from 'react'

/** Gives what was pasted or dropped, and after that nothing. */
export type TakePasted = () => Blob | string | undefined

/**
 * Holds whatever is pasted or dropped on a target, outside a field, until a page is there to take
 * it. Each paste gives a new function.
 */
export function usePasted(target: GlobalEventHandlers | null | undefined): TakePasted {
  const [take, setTake] = useState<TakePasted>(() => () => undefined)
  useEffect(() => {
    function accept(event: Event, data: DataTransfer | null): void {
      // From outside a shadow root, the event's target would be the root's host.
      const isInField = (event.composedPath()[0] as Partial<Element>).closest?.('input, textarea')
      const given = data?.files[0] ?? (isInField ? undefined : data?.getData('text/plain'))
      if (!given) return
      event.preventDefault()
      const held = [given]
      setTake(() => () => held.pop())
    }

    const listening = new AbortController()
    const { signal } = listening
    target?.addEventListener('paste', (event) => accept(event, event.clipboardData), { signal })
    target?.addEventListener('drop', (event) => accept(event, event.dataTransfer), { signal })
    // Without this, the browser would leave the game to show the file.
    target?.addEventListener('dragover', (event) => event.preventDefault(), { signal })
    return () => listening.abort()
  }, [target])
  return take
}
