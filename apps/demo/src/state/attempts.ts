import type { Game } from '@lines/core'
import { create } from 'zustand'
import { readStored, storedNames, writeStored } from '../platform/storage.js'

/** What a mode's save cannot tell about its game. */
export interface Attempt {
  /** The seed of the game that this describes. */
  seed: string
  /** Tells apart tries at one seed: 0 for a fresh seed, or else the time that the try began. */
  attempt: number
  hinted: boolean
  /** The best score when the game began. */
  bestBefore: number
}

const PREFIX = 'lines:attempt:'

/** The attempts of this visit by the path of their mode, which stand in if storage fails. */
const useAttempts = create<Partial<Record<string, { attempt: Attempt; stored: boolean }>>>(
  () => ({}),
)

/** The attempt that a mode's game is. It is read afresh, because another tab may have changed it. */
export function readAttempt(path: string, { start: { seed } }: Game): Attempt {
  const own = useAttempts.getState()[path]
  const found = own && !own.stored ? own.attempt : readStored(PREFIX + path)
  const known = found.seed === seed ? found : {}
  const count = (value: unknown): number =>
    Number.isSafeInteger(value) ? Math.max(0, value as number) : 0
  return {
    seed,
    attempt: count(known.attempt),
    hinted: known.hinted === true,
    bestBefore: count(known.bestBefore),
  }
}

/** Like `readAttempt`, and renders again when the attempt is written. */
export function useAttempt(path: string, game: Game): Attempt {
  useAttempts((attempts) => attempts[path])
  return readAttempt(path, game)
}

/** Stores a mode's attempt. */
export function writeAttempt(path: string, attempt: Attempt): void {
  useAttempts.setState({ [path]: { attempt, stored: writeStored(PREFIX + path, attempt) } })
}

/** The path of every mode that has been opened. */
export function openedPaths(): string[] {
  return [...new Set([...storedNames(PREFIX), ...Object.keys(useAttempts.getState())])]
}
