import type { Entry } from './entry.js'

/** Which entries to read. Storage may give more than was asked for. */
export interface ScoreQuery {
  /** Every entry of these rules, or with `true` every entry that there is. */
  all?: string | true
  /** The top ten of some rules, with and without help, and the two best that `isRival` accepts. */
  top?: { rules: string; isRival: (entry: Entry) => boolean }
  /** Every day's result. */
  days?: boolean
}

/** Where entries are kept for good. Any call may fail. */
export interface ScoreStorage {
  read: (query: ScoreQuery) => Promise<Entry[]>
  /** Merges each entry into the stored one of its game: all of them, or none. */
  write: (entries: readonly Entry[]) => Promise<void>
  /** The text of each set of rules that has an entry. */
  readRules: () => Promise<string[]>
  /** Sets the function to call if storage answers after all, having been given up on. */
  onRecovery: (listener: () => void) => void
}

/** Where a result waits until storage has it. It answers at once, and never throws. */
export interface Outbox {
  /** Everything that waits, valid or not. */
  read: () => unknown[]
  write: (entry: Entry) => void
  remove: (id: string) => void
}
