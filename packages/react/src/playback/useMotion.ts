import { useSyncExternalStore } from 'react'
import type { LinesMotion } from '../looks.js'

/** A `motion` prop with the system's setting filled in. */
export type ResolvedMotion = Exclude<LinesMotion, 'system'>

/** How much may move, or `undefined` on a server and while hydrating. */
export function useMotion(motion?: LinesMotion): ResolvedMotion | undefined {
  return useSyncExternalStore(
    subscribe,
    () => resolve(motion || 'system'),
    () => undefined,
  )
}

// Hosts test in jsdom, which has neither `matchMedia` nor `animate`.
const query = (): MediaQueryList | undefined =>
  window.matchMedia?.('(prefers-reduced-motion: reduce)')

function resolve(motion: LinesMotion): ResolvedMotion {
  if (!('animate' in Element.prototype)) return 'none'
  return motion !== 'system' ? motion : query()?.matches ? 'reduced' : 'full'
}

function subscribe(onChange: () => void): () => void {
  const list = query()
  list?.addEventListener?.('change', onChange)
  return () => list?.removeEventListener?.('change', onChange)
}
