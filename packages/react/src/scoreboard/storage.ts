import { answerTo, openDatabase, rowsIn, withTimeLimits } from '../places/database.js'
import { isEntry, mergeEntries, mergeEntry, type LinesEntry } from './entry.js'

/** Which entries are needed. Each field narrows it, so `{}` asks for all. */
export interface LinesScoreQuery {
  /** Only those of these rules, as core's `formatRules` writes them. */
  rules?: string | undefined
  /** This many of the best under each set of rules are enough. The answer may hold more. */
  best?: number | undefined
  /** Only those with no undo and no hint. */
  unassisted?: boolean | undefined
  /** Only those that have a `day`. */
  daily?: boolean | undefined
  /** Only those that this accepts. */
  where?: ((entry: LinesEntry) => boolean) | undefined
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

/** Keeps entries in IndexedDB, whose transactions let two tabs finish at once. */
export function databaseStorage(name: string): LinesScoreStorage {
  const { run } = withTimeLimits(openDatabase(name, 'games'))
  async function put(store: IDBObjectStore, entry: LinesEntry): Promise<void> {
    const stored: unknown = await answerTo(store.get(entry.id))
    store.put(mergeEntry(isEntry(stored) ? stored : undefined, entry))
  }
  return {
    read: async () => (await run('readonly', rowsIn)).filter(isEntry),
    write: (entries) =>
      run('readwrite', (store) =>
        Promise.all(mergeEntries(entries).map((entry) => put(store, entry))),
      ),
  }
}

/** Whether a query asks for an entry, leaving `best` aside. */
export function matches(entry: LinesEntry, query: LinesScoreQuery): boolean {
  const { rules, unassisted, daily, where } = query
  if (rules && entry.rules !== rules) return false
  if ((unassisted && entry.assisted) || (daily && !entry.day)) return false
  return !where || where(entry)
}
