import { startTransition, useEffect, useState, type RefObject } from 'react'

/** Whether an element has come near the view. It stays true from then on. */
export function useHasBeenSeen(element: RefObject<Element | null>): boolean {
  // jsdom, in which hosts test, has no observer, and nothing out of sight.
  const [isSeen, setSeen] = useState(!globalThis.IntersectionObserver)
  useEffect(() => {
    if (isSeen) return undefined
    const observer = new IntersectionObserver(
      (entries) =>
        entries.some((entry) => entry.isIntersecting) && startTransition(() => setSeen(true)),
      { root: element.current!.closest('.lg-scroller'), rootMargin: '200px' },
    )
    observer.observe(element.current!)
    return () => observer.disconnect()
  }, [element, isSeen])
  return isSeen
}
