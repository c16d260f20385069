import { useLayoutEffect, useMemo, useRef } from 'react'

/** Knows whether the host may be on its way to another address. A router's `path` says so only later. */
export interface AddressWatch {
  /** Whether the game may change the address by itself, with no risk of undoing a move to another. */
  isSteady: () => boolean
  /** Says that a move has been asked for. */
  expectMove: () => void
  /** Says that the player has acted on the open page, and so is not leaving it. */
  settle: () => void
}

/**
 * Watches from the moment that a path arrives. Some routers change the address first, and others
 * only once the next page has loaded, when the one sign is that the player has pressed something of
 * the host's. Either holds until the next path, or until the player acts in the game again.
 */
export function useAddressWatch(path: string | undefined, root: HTMLElement | null): AddressWatch {
  // The address while it is steady.
  const steadyAt = useRef<string | undefined>(undefined)
  const watch = useMemo(() => {
    const address = (): string => root?.ownerDocument.URL ?? ''
    return {
      isSteady: () => path === undefined || steadyAt.current === address(),
      expectMove: () => void (steadyAt.current = undefined),
      settle: () => void (steadyAt.current = address()),
    }
  }, [path, root])

  useLayoutEffect(() => {
    watch.settle()
    const listening = new AbortController()
    const options = { capture: true, signal: listening.signal }
    // A click in the game comes down through the document first.
    root?.ownerDocument.addEventListener('click', watch.expectMove, options)
    root?.addEventListener('click', watch.settle, options)
    root?.addEventListener('keydown', watch.settle, options)
    return () => listening.abort()
  }, [watch, root])
  return watch
}
