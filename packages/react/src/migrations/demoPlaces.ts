// Where version 1 of the demo kept things. Each start looks there, and only a find loads the rest.
import { openDatabase, withTimeLimits } from '../places/database.js'
import { keysOf } from '../places/journal.js'

/** The key of the profile that takes over what the demo stored. */
export const DEMO_KEY = 'lines'

const OLD_KEY = /^lines:(game:|puzzle(#|$)|attempt:|result:|(day:daily|progress|checked|settings)$)/

/** The keys that version 1 has in local storage. */
export function oldKeys(): string[] {
  return keysOf(() => localStorage, 'lines:').filter((key) => OLD_KEY.test(key))
}

/** Runs `work` on the results in version 1's database. */
export function inOldDatabase<T>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<T>,
): Promise<T> {
  const database = withTimeLimits(openDatabase(DEMO_KEY, 'games'))
  return database.run(mode, work).finally(database.close)
}
