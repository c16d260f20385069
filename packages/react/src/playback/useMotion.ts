import { useMemo, useSyncExternalStore } from 'react'
import type { LinesMotion } from '../looks.js'
import type { ElementRef } from '../timers.js'

/** A `motion` prop with the system's setting filled in. */
export type ResolvedMotion = Exclude<LinesMotion, 'system'>

/** How much may move, or `undefined` on a server and while hydrating. It asks the window of `shownIn`. */
export function useMotion(motion?: LinesMotion, shownIn?: ElementRef): ResolvedMotion | undefined {
  const { subscribe, read } = useMemo(() => follow(motion || 'system', shownIn), [motion, shownIn])
  return useSyncExternalStore(subscribe, read, () => undefined)
}

function follow(
  motion: LinesMotion,
  shownIn?: ElementRef,
): { subscribe: (onChange: () => void) => () => void; read: () => ResolvedMotion } {
  // React reads several times at each render, and to ask again is to parse the query again.
  let asked: { view: object; query: MediaQueryList | undefined } | undefined
  function askSystem(): MediaQueryList | undefined {
    const view = shownIn?.current?.ownerDocument.defaultView ?? globalThis
    // jsdom, in which hosts test, has neither `matchMedia` nor `animate`.
    if (asked?.view !== view)
      asked = { view, query: view.matchMedia?.('(prefers-reduced-motion: reduce)') }
    return asked.query
  }
  return {
    subscribe(onChange) {
      const query = askSystem()
      query?.addEventListener?.('change', onChange)
      return () => query?.removeEventListener?.('change', onChange)
    },
    read() {
      if (!('animate' in Element.prototype)) return 'none'
      return motion !== 'system' ? motion : askSystem()?.matches ? 'reduced' : 'full'
    },
  }
}
