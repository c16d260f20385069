import { useCallback, useSyncExternalStore } from 'react'
import type { LinesMotion } from '../looks.js'
import type { ElementRef } from '../timers.js'

/** A `motion` prop with the system's setting filled in. */
export type ResolvedMotion = Exclude<LinesMotion, 'system'>

/** How much may move, or `undefined` on a server and while hydrating. It asks the window of `shownIn`. */
export function useMotion(motion?: LinesMotion, shownIn?: ElementRef): ResolvedMotion | undefined {
  return useSyncExternalStore(
    useCallback((onChange) => followSystem(onChange, shownIn), [shownIn]),
    () => resolve(motion || 'system', shownIn),
    () => undefined,
  )
}

// jsdom, in which hosts test, has neither `matchMedia` nor `animate`.
function askSystem(shownIn?: ElementRef): MediaQueryList | undefined {
  const view = shownIn?.current?.ownerDocument.defaultView ?? globalThis
  return view.matchMedia?.('(prefers-reduced-motion: reduce)')
}

function followSystem(onChange: () => void, shownIn?: ElementRef): () => void {
  const query = askSystem(shownIn)
  query?.addEventListener?.('change', onChange)
  return () => query?.removeEventListener?.('change', onChange)
}

function resolve(motion: LinesMotion, shownIn?: ElementRef): ResolvedMotion {
  if (!('animate' in Element.prototype)) return 'none'
  return motion !== 'system' ? motion : askSystem(shownIn)?.matches ? 'reduced' : 'full'
}
