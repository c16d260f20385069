import { type RefObject, useEffect } from 'react'
import { useOnHide } from '../effects.js'
import { focusFirst } from '../focus/focusFirst.js'
import { focusTabStop } from '../grid/useTabStop.js'

const STILL = { preventScroll: true }

/** Gives a panel the focus of the grid under it once it has arrived, and gives that back as it goes. */
export function usePanelFocus(veil: RefObject<HTMLElement | null>, hasArrived: boolean): void {
  useEffect(() => {
    if (!hasArrived) return undefined
    const stage = veil.current!.parentElement!
    const isOnGrid = (): boolean => Boolean(stage.querySelector('.lines-grid:focus-within'))
    function take(): void {
      if (isOnGrid()) focusFirst(stage, STILL)
      if (!isOnGrid()) observer.disconnect()
    }
    // A host's panel may still be loading its buttons.
    const observer = new MutationObserver(take)
    observer.observe(veil.current!, { childList: true, subtree: true })
    take()
    return () => observer.disconnect()
  }, [veil, hasArrived])

  useOnHide(() => {
    const panel = veil.current
    if (!panel?.matches(':focus-within')) return
    const { parentElement: stage, ownerDocument: page } = panel
    // By then the panel has gone, unless React only hid it, and a host has had its say.
    queueMicrotask(() => {
      if (!panel.isConnected && page.activeElement === page.body) focusTabStop(stage!, STILL)
    })
  })
}
