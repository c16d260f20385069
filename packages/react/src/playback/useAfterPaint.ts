import { useRef, useState, type RefObject } from 'react'
import { useLayoutEffect } from '../effects.js'
import { afterPaint } from '../timers.js'

/**
 * The value to draw. If `waits` says so of the one on screen, that stays for one more paint, so that
 * a quicker answer reaches the player first. An element with no box, as in a test's DOM, never waits.
 */
export function useAfterPaint<T>(
  value: T,
  element: RefObject<HTMLElement | null>,
  waits: (onScreen: T) => boolean,
): T {
  const [paints, setPaints] = useState(0)
  const committed = useRef({ value, paints })
  /* eslint-disable react-hooks/refs -- only a commit writes it, and state would render twice */
  const onScreen = committed.current
  const isWaiting = onScreen.paints === paints && waits(onScreen.value)

  useLayoutEffect(() => {
    if (!isWaiting) committed.current = { value, paints }
  })
  const isLaidOut = useRef(false)
  useLayoutEffect(() => {
    if (!isWaiting) return undefined
    const goOn = (): void => setPaints((count) => count + 1)
    // Asked only once, for it makes the browser work out styles twice in the frame.
    isLaidOut.current ||= element.current!.getClientRects().length > 0
    return isLaidOut.current ? afterPaint(element.current!, goOn) : goOn()
  }, [isWaiting, element])
  return isWaiting ? onScreen.value : value
  /* eslint-enable react-hooks/refs */
}
