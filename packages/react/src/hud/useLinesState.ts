import { useMemo, useSyncExternalStore } from 'react'
import type { LinesState, LinesStore } from '../store/state.js'

/** Reads from a store, and renders again when what it read changes. The selector may be inline. */
export function useLinesState<T>(store: LinesStore, selector: (state: LinesState) => T): T {
  const select = useMemo(() => oncePerState(selector), [selector])
  return useSyncExternalStore(
    store.subscribe,
    () => select(store.getState()),
    () => select(store.getInitialState()),
  )
}

// React reads a snapshot many times, and would loop if a selector built a new object each time.
function oncePerState<T>(selector: (state: LinesState) => T): (state: LinesState) => T {
  const selections = new WeakMap<LinesState, T>()
  return (state) => {
    if (!selections.has(state)) selections.set(state, selector(state))
    return selections.get(state) as T
  }
}
