import { checkOptions } from '@lines/core'
import { useState } from 'react'
import { useChange, useLatest, useLayoutEffect } from './effects.js'
import { gameOptions } from './store/dealing.js'
import type { LinesStore, LinesStoreOptions } from './store/state.js'
import { createStoreFor, type OwnedStore } from './store/store.js'

/**
 * Creates a store and keeps it connected. A change in the value of `rules`, `seed` or `board`
 * resumes the saved game that has them, or starts one. Another `storageKey`, `profile` or `mode`
 * gives another store.
 * @throws RangeError if the rules, seed or board are invalid.
 */
export function useLinesStore(options: LinesStoreOptions = {}): LinesStore {
  const checked = checkOptions(gameOptions(options))
  if (!checked.ok) throw new RangeError(checked.message)

  const latest = useLatest(options)
  const create = (): OwnedStore => createStoreFor(options, latest)
  const [{ store, savesAs, followOptions }, setOwned] = useState(create)
  if (!savesAs(options)) setOwned(create())

  // With no rules a save of any rules resumes, so naming even the standard ones is a change.
  const resumesAnyRules =
    Boolean(options.storageKey ?? options.profile) && options.rules === undefined
  useChange(JSON.stringify([checked.options, resumesAnyRules]), () => {
    // A store for a new key is not ready yet, and restores its own game below.
    if (store.getState().ready) followOptions(checked.options)
  })
  useLayoutEffect(() => store.connect(), [store])
  return store
}
