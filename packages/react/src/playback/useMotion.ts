import { useMemo, useSyncExternalStore } from 'react'
import type { LinesMotion } from '../looks.js'
import type { ElementRef } from '../timers.js'

/** A `motion` prop with the system's setting filled in. */
export type ResolvedMotion = Exclude<LinesMotion, 'system'>

/** How much may move, or `undefined` on a server and while hydrating. It asks the window of `shownIn`. */
export function useMotion(motion?: LinesMotion, shownIn?: ElementRef): ResolvedMotion | undefined {
  const { subscribe, read } = useMemo(
    () => followSystem(motion || 'system', shownIn),
    [motion, shownIn],
  )
  return useSyncExternalStore(subscribe, read, () => undefined)
}

// jsdom, in which hosts test, has neither `matchMedia` nor `animate`.
function askSystem(shownIn?: ElementRef): MediaQueryList | undefined {
  const view = shownIn?.current?.ownerDocument.defaultView ?? globalThis
  return view.matchMedia?.('(prefers-reduced-motion: reduce)')
}

function followSystem(
  motion: LinesMotion,
  shownIn?: ElementRef,
): { subscribe: (onChange: () => void) => () => void; read: () => ResolvedMotion } {
  // React reads several times at each render, and asking parses the query again.
  let query: MediaQueryList | undefined
  return {
    subscribe(onChange) {
      const asked = (query = askSystem(shownIn))
      asked?.addEventListener?.('change', onChange)
      return () => asked?.removeEventListener?.('change', onChange)
    },
    read() {
      if (!('animate' in Element.prototype)) return 'none'
      if (motion !== 'system') return motion
      return (query ?? askSystem(shownIn))?.matches ? 'reduced' : 'full'
    },
  }
}
