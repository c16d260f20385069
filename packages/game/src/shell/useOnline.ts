import { useEffect } from 'react'
import { useLatest } from './useLatest.js'

/** Calls back whenever the window that shows an element is back online. */
export function useOnline(element: Element | null, onOnline: () => void): void {
  const latest = useLatest(onOnline)
  useEffect(() => {
    const view = element?.ownerDocument.defaultView
    const listener = (): void => latest.current()
    view?.addEventListener('online', listener)
    return () => view?.removeEventListener('online', listener)
  }, [element, latest])
}
