import { useSyncExternalStore } from 'react'
import type { LinesMotion } from '../looks.js'

/** A `motion` prop with the system's setting filled in. */
export type ResolvedMotion = Exclude<LinesMotion, 'system'>

/** How much may move, or `undefined` on a server and while hydrating. */
export function useMotion(motion?: LinesMotion): ResolvedMotion | undefined {
  return useSyncExternalStore(
    followSystem,
    () => resolve(motion || 'system'),
    () => undefined,
  )
}

// jsdom, in which hosts test, has neither `matchMedia` nor `animate`.
function askSystem(): MediaQueryList | undefined {
  return globalThis.matchMedia?.('(prefers-reduced-motion: reduce)')
}

function followSystem(onChange: () => void): () => void {
  const query = askSystem()
  query?.addEventListener?.('change', onChange)
  return () => query?.removeEventListener?.('change', onChange)
}

function resolve(motion: LinesMotion): ResolvedMotion {
  if (!('animate' in Element.prototype)) return 'none'
  return motion !== 'system' ? motion : askSystem()?.matches ? 'reduced' : 'full'
}
