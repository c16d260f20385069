import { focusFirst } from '@lines/react'
import { useCallback, useEffect, useImperativeHandle, useRef, useState, type Ref } from 'react'
import { holdFocus } from './focus.js'

/**
 * The game's own box, and the ref that finds it. The host's `ref` gets it too, with a `focus()` that
 * goes on to a control, or waits for the first page.
 */
export function useRoot(
  ref: Ref<HTMLDivElement>,
  autoFocus: boolean | undefined,
): [root: HTMLDivElement | null, attach: (box: HTMLDivElement | null) => void] {
  const [root, setRoot] = useState<HTMLDivElement | null>(null)
  const box = useRef<HTMLDivElement | null>(null)
  const isOwed = useRef(autoFocus)
  const attach = useCallback((element: HTMLDivElement | null) => {
    box.current = element
    setRoot(element)
    if (!element) return
    const value = (options?: FocusOptions): void =>
      void (focusFirst(element, options) || holdFocus(element, options))
    // Not by assignment, for which Storybook has a setter that changes every element.
    Object.defineProperty(element, 'focus', { value, configurable: true, writable: true })
  }, [])
  useImperativeHandle(ref, () => box.current!, [])
  useEffect(() => {
    if (isOwed.current) box.current?.focus()
    isOwed.current = false
  }, [])
  return [root, attach]
}
