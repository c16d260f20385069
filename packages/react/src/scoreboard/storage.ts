import type { LinesEntry } from './entry.js'

/** Which entries are needed. Each field narrows it, so `{}` asks for all. */
export interface LinesScoreQuery {
  /** Only those of these rules, as core's `formatRules` writes them. */
  rules?: string
  /** This many of the best under each set of rules are enough. The answer may hold more. */
  best?: number
  /** Only those with no undo and no hint. */
  unassisted?: boolean
  /** Only those that have a `day`. */
  daily?: boolean
  /** Only those that this accepts. */
  where?: (entry: LinesEntry) => boolean
}

/** Where entries are kept for good. Either call may fail. */
export interface LinesScoreStorage {
  /** The stored entries, in any order. It may ignore the query, and give them all. */
  read: (query: LinesScoreQuery) => Promise<readonly LinesEntry[]> | readonly LinesEntry[]
  /**
   * Stores each entry under its `id`, and may return a promise. An id may come again, and
   * `mergeEntry` says what to keep.
   */
  write: (entries: readonly LinesEntry[]) => unknown
}

/** Whether a query asks for an entry, leaving `best` aside. */
export function matches(entry: LinesEntry, query: LinesScoreQuery): boolean {
  const { rules, unassisted, daily, where } = query
  if (rules && entry.rules !== rules) return false
  if ((unassisted && entry.assisted) || (daily && !entry.day)) return false
  return !where || where(entry)
}
