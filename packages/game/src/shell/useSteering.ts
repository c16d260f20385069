import { steerFocus } from '@lines/react'
import { useEffect, useLayoutEffect, type KeyboardEvent } from 'react'
import { isSteered } from './focus.js'

/**
 * Makes the arrows and Enter enough for every page. It returns the handler for the game's own box,
 * since only React's own can come after those of the controls.
 */
export function useSteering(
  root: HTMLElement | null,
  fullPage: boolean,
): (event: KeyboardEvent) => void {
  useLayoutEffect(() => {
    if (!root || !fullPage) return undefined
    const page = root.ownerDocument
    // The host's own controls are in reach too, unless a shadow root parts them from ours.
    const scope = page.contains(root) ? page.body : root
    const steer = (event: globalThis.KeyboardEvent): unknown => steerFocus(event, scope)
    page.addEventListener('keydown', steer)
    return () => page.removeEventListener('keydown', steer)
  }, [root, fullPage])
  useEffect(() => (root ? ignoreCarriedEnter(root) : undefined), [root])
  useEffect(() => (root ? catchDroppedFocus(root) : undefined), [root])
  return (event) => void (fullPage || steerFocus(event, event.currentTarget))
}

/** An Enter that is held may repeat a button, but must not press the one that the focus moves on to. */
function ignoreCarriedEnter(root: HTMLElement): () => void {
  let pressed: WeakRef<EventTarget> | undefined
  function onKeyDown(event: globalThis.KeyboardEvent): void {
    if (event.key !== 'Enter') return
    if (!event.repeat) pressed = new WeakRef(event.target!)
    else if (event.target !== pressed?.deref()) {
      event.preventDefault()
      event.stopPropagation()
    }
  }
  root.addEventListener('keydown', onKeyDown, true)
  return () => root.removeEventListener('keydown', onKeyDown, true)
}

/** A control that goes, or is hidden or disabled, drops the focus to the host's page, where no arrow would reach the game. */
function catchDroppedFocus(root: HTMLElement): () => void {
  const page = root.ownerDocument
  let last: Element | undefined
  const isGone = (control: Element): boolean =>
    !control.isConnected || control.matches(':disabled, [hidden], [hidden] *')

  const observer = new MutationObserver(() => {
    if (!last || !isGone(last)) return
    const isDropped = page.activeElement === page.body || last.matches(':focus')
    last = undefined
    if (isDropped && isSteered(root)) root.focus({ preventScroll: true })
  })
  observer.observe(root, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled', 'hidden'],
  })

  const listening = new AbortController()
  const { signal } = listening
  root.addEventListener('focusin', ({ target }) => (last = target as Element), { signal })
  // A browser may say this of a control that is being removed, so it is judged once that is over.
  const forget = ({ target }: Event): void =>
    queueMicrotask(() => target === last && !isGone(last) && (last = undefined))
  root.addEventListener('focusout', forget, { signal })
  return () => (observer.disconnect(), listening.abort())
}
