import { useMemo, useSyncExternalStore } from 'react'
import type { StoreApi } from 'zustand/vanilla'
import type { LinesState } from '../store/state.js'

/**
 * Reads from a store or a profile, and renders again when what it read changes. The selector may be inline.
 */
export function useLinesState<T, State extends object = LinesState>(
  store: Omit<StoreApi<State>, 'setState'>,
  selector: (state: State) => T,
): T {
  const [read, readOnServer] = useMemo(() => {
    const select = oncePerState(selector)
    return [() => select(store.getState()), () => select(store.getInitialState())]
  }, [store, selector])
  return useSyncExternalStore(store.subscribe, read, readOnServer)
}

// React reads a snapshot many times, and would loop if a selector built a new object each time.
function oncePerState<T, State extends object>(selector: (state: State) => T): (state: State) => T {
  const selections = new WeakMap<State, T>()
  return (state) => {
    if (!selections.has(state)) selections.set(state, selector(state))
    return selections.get(state) as T
  }
}
