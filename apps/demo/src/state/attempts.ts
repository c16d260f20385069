import type { Game } from '@lines/core'
import * as v from 'valibot'
import { create } from 'zustand'
import { attemptAt, AttemptSchema, type Attempt } from '../model/attempt.js'
import { browserStorage, readStored, writeStored } from '../platform/storage.js'
import { notifyOnce } from './notices.js'

const PREFIX = 'lines:attempt:'

/** The attempts that have been read or written, by the path of their mode. */
const useAttempts = create<Partial<Record<string, Attempt>>>(() => ({}))

/** Reads a mode's attempt from storage. What is known already stays if storage has none. */
export function loadAttempt(path: string): void {
  const stored = v.parse(AttemptSchema, readStored(browserStorage, PREFIX + path))
  if (stored.seed) useAttempts.setState({ [path]: stored })
}

/** Takes on an attempt that another tab has changed. */
export function followAttempts({ key }: StorageEvent): void {
  if (key?.startsWith(PREFIX)) loadAttempt(key.slice(PREFIX.length))
}

/** The attempt that a mode's game is. */
export function attemptOf(path: string, game: Game): Attempt {
  return attemptAt(game.start.seed, useAttempts.getState()[path])
}

/** Like `attemptOf`, and renders again when the attempt changes. */
export function useAttempt(path: string, game: Game): Attempt {
  return attemptAt(
    game.start.seed,
    useAttempts((attempts) => attempts[path]),
  )
}

/** Stores a mode's attempt. */
export function writeAttempt(path: string, attempt: Attempt): void {
  useAttempts.setState({ [path]: attempt })
  const failure = writeStored(browserStorage, PREFIX + path, attempt)
  if (failure) notifyOnce(failure)
}
