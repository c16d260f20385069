import * as v from 'valibot'
import { createStore, type StoreApi } from 'zustand'
import { attemptAt, AttemptSchema, type Attempt } from '../model/attempt.js'
import type { StorageFailure, TextStorage } from '../platform/storage.js'
import { readStored, writeStored } from '../platform/storage.js'

/** The start of the key of every attempt. */
export const ATTEMPT_PREFIX = 'lines:attempt:'

/** One mode's attempt. The store holds what was last read or written, for a page to show. */
export interface AttemptStore extends StoreApi<{ known?: Attempt }> {
  /** The try at a seed, with any change that another tab has made. */
  read: (seed: string) => Attempt
  write: (attempt: Attempt) => void
}

/** Opens the attempt that is stored under a name. It reads nothing until it is asked. */
export function openAttempt(
  storage: TextStorage,
  name: string,
  onFailure: (failure: StorageFailure) => void,
): AttemptStore {
  const store = createStore<{ known?: Attempt }>(() => ({}))
  // After a write has failed, what is stored is older than what is known.
  let isStale = false

  function read(seed: string): Attempt {
    const stored = v.parse(AttemptSchema, readStored(storage, ATTEMPT_PREFIX + name))
    const isNews = JSON.stringify(stored) !== JSON.stringify(store.getState().known)
    if (!isStale && isNews && (stored.seed || stored.best)) store.setState({ known: stored })
    return attemptAt(seed, store.getState().known)
  }

  function write(attempt: Attempt): void {
    const failure = writeStored(storage, ATTEMPT_PREFIX + name, attempt)
    isStale = failure !== undefined
    store.setState({ known: attempt })
    if (failure) onFailure(failure)
  }

  return Object.assign(store, { read, write })
}
