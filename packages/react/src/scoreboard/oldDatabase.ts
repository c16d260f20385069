// Version 1 of a scoreboard's database. It had the bare `storageKey` for its name, which a database
// of the host's own may have too, so this never creates it, and takes nothing but entries from it.
import { answerTo, openDatabase, rowsIn, withTimeLimits } from '../places/database.js'
import { isEntry, mergeEntry, type LinesEntry } from './entry.js'

const ROWS_AT_ONCE = 500

// What it throws if there is no such database, or it is another's.
const NOT_OURS = ['AbortError', 'VersionError', 'NotFoundError']

/** Hands the old entries to `keep`, and removes them once it has resolved. */
export async function moveOldScores(
  storageKey: string,
  keep: (entries: LinesEntry[]) => Promise<unknown>,
): Promise<void> {
  const old = withTimeLimits(
    openDatabase(storageKey, 'games', (store) => store.transaction.abort()),
  )

  async function read(range?: IDBKeyRange): Promise<unknown[]> {
    try {
      return await old.run('readonly', async (store) =>
        store.keyPath === 'id' ? rowsIn(store, range, ROWS_AT_ONCE) : [],
      )
    } catch (error) {
      if (NOT_OURS.includes((error as Error)?.name)) return []
      throw error
    }
  }

  try {
    for (let rows = await read(); rows.length;) {
      const entries = rows.filter(isEntry)
      await keep(entries)
      await old.run('readwrite', (store) =>
        Promise.all(entries.map((entry) => removeUnchanged(store, entry))),
      )
      rows = await read(IDBKeyRange.lowerBound((rows.at(-1) as LinesEntry).id, true))
    }
  } finally {
    old.close()
  }
}

/** What an old tab has written meanwhile stays for the next start. */
async function removeUnchanged(store: IDBObjectStore, entry: LinesEntry): Promise<void> {
  const stored: unknown = await answerTo(store.get(entry.id))
  if (isEntry(stored) && mergeEntry(entry, stored) === entry) store.delete(entry.id)
}
