import { useMemo, useSyncExternalStore } from 'react'
import type { LinesMotion } from '../looks.js'

/** A `motion` prop with the system's setting filled in. */
export type ResolvedMotion = Exclude<LinesMotion, 'system'>

/** How much may move, or `undefined` on a server and while hydrating. */
export function useMotion(motion?: LinesMotion): ResolvedMotion | undefined {
  const { subscribe, resolve } = useMemo(() => systemSetting(), [])
  return useSyncExternalStore(
    subscribe,
    () => resolve(motion || 'system'),
    () => undefined,
  )
}

function systemSetting(): {
  subscribe: (onChange: () => void) => () => void
  resolve: (motion: LinesMotion) => ResolvedMotion
} {
  // A server has neither `matchMedia` nor `animate`, and nor has jsdom, in which hosts test.
  const query = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)')
  return {
    subscribe(onChange) {
      query?.addEventListener?.('change', onChange)
      return () => query?.removeEventListener?.('change', onChange)
    },
    resolve(motion) {
      if (!('animate' in Element.prototype)) return 'none'
      return motion !== 'system' ? motion : query?.matches ? 'reduced' : 'full'
    },
  }
}
