import {
  useEffect,
  useInsertionEffect,
  useLayoutEffect as useBrowserLayoutEffect,
  useRef,
  type EffectCallback,
} from 'react'

/** `useLayoutEffect`, without the warning that React 18 prints on a server. */
export const useLayoutEffect = typeof document === 'undefined' ? useEffect : useBrowserLayoutEffect

/** A ref to the newest committed value, for timers and callbacks that outlive a render. */
export function useLatest<T>(value: T): { readonly current: T } {
  const ref = useRef(value)
  useInsertionEffect(() => {
    ref.current = value
  })
  return ref
}

/** Runs an effect when a value changes, and never on mount, so StrictMode cannot run it twice. */
export function useChange<T>(value: T, effect: (previous: T) => ReturnType<EffectCallback>): void {
  const latest = useLatest(effect)
  const seen = useRef(value)
  useLayoutEffect(() => {
    const previous = seen.current
    seen.current = value
    return previous === value ? undefined : latest.current(previous)
  }, [value, latest])
}

/** Drops what is passing when a component goes, or when `<Activity>` or Suspense hides it and keeps its state. */
export function useOnHide(drop: () => void): void {
  const latest = useLatest(drop)
  useLayoutEffect(() => () => latest.current(), [latest])
}
