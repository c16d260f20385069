import { useImperativeHandle, useRef, type Ref, type RefObject } from 'react'
import { useLayoutEffect } from '../effects.js'

/**
 * Returns the ref for a component's outer element, which the host's `ref` gets too. The element's
 * `focus()` then calls `focus`, and so does `autoFocus`, once. A `tabindex` would also catch clicks.
 */
export function useFocusable(
  ref: Ref<HTMLDivElement>,
  autoFocus: boolean | undefined,
  focus: (root: HTMLElement, options?: FocusOptions) => unknown,
): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null)
  const isOwed = useRef(autoFocus)
  useLayoutEffect(() => {
    const element = root.current!
    // A host that has made the element focusable means the element.
    const value = (options?: FocusOptions): void => void focus(element, options)
    // Not by assignment, for which Storybook has a setter that changes every element.
    if (!element.hasAttribute('tabindex'))
      Object.defineProperty(element, 'focus', { value, configurable: true, writable: true })
    if (isOwed.current) element.focus()
    isOwed.current = false
  }, [focus])
  useImperativeHandle(ref, () => root.current!, [])
  return root
}
