import { answerTo, END, openDatabase, rowsIn, withTimeLimits } from '../places/database.js'
import { isEntry, mergeEntries, mergeEntry, type LinesEntry } from './entry.js'
import { moveOldScores } from './oldDatabase.js'
import { matches, type LinesScoreQuery, type LinesScoreStorage } from './storage.js'

interface Row {
  id: string
  entry: LinesEntry
  /** Sorts as `rankEntries` does, so that the best are read without the rest. */
  rank: [rules: string, negatedScore: number, date: number]
}

/** The scoreboard's own storage. */
export interface ScoreDatabase extends Pick<LinesScoreStorage, 'write'> {
  /** The entries that some queries need, and those with some ids. */
  read: (queries: LinesScoreQuery[], ids: string[]) => Promise<LinesEntry[]>
}

/** Keeps entries in IndexedDB, whose transactions let two tabs finish at once. */
export function openScoreDatabase(storageKey: string): ScoreDatabase {
  const { run } = withTimeLimits(
    openDatabase(`lines-scores:${storageKey}`, 'entries', (store) => {
      store.createIndex('rank', 'rank')
      for (const field of ['date', 'day']) store.createIndex(field, `entry.${field}`)
    }),
  )
  const write = (entries: readonly LinesEntry[]): Promise<unknown> =>
    run('readwrite', (store) => Promise.all(mergeEntries(entries).map((each) => put(store, each))))

  let moving: Promise<void> | undefined
  const moveOld = (): Promise<void> =>
    (moving ??= moveOldScores(storageKey, write).catch((error: unknown) => {
      moving = undefined
      throw error
    }))

  return {
    write: (entries) => moveOld().then(() => write(entries)),
    async read(queries, ids) {
      await moveOld()
      const rows = await run('readonly', (store) =>
        Promise.all([
          ...queries.map((query) => rowsFor(store, query)),
          Promise.all(ids.map((id) => answerTo<unknown>(store.get(id)))),
        ]),
      )
      return rows.flat().flatMap((row) => entryIn(row) ?? [])
    },
  }
}

/** A damaged row costs no other. */
function entryIn(row: unknown): LinesEntry | undefined {
  const entry = (row as Partial<Row> | undefined)?.entry
  return isEntry(entry) ? entry : undefined
}

async function put(store: IDBObjectStore, incoming: LinesEntry): Promise<void> {
  const entry = mergeEntry(entryIn(await answerTo(store.get(incoming.id))), incoming)
  store.put({ id: entry.id, entry, rank: [entry.rules, -entry.score, entry.date] } satisfies Row)
}

async function rowsFor(store: IDBObjectStore, query: LinesScoreQuery): Promise<unknown[]> {
  const { rules, daily, overview, best = overview ?? Infinity } = query
  const range = rules ? IDBKeyRange.bound([rules], [rules, END]) : undefined
  if (best === Infinity)
    return daily ? rowsIn(store.index('day')) : rowsIn(store.index('rank'), range)
  const latest = overview && (await answerTo(store.index('date').openCursor(null, 'prev')))
  const rows = await bestRows(store.index('rank').openCursor(range), query, best)
  return latest ? [...rows, latest.value as unknown] : rows
}

/** Walks each set of rules from its top, and skips to the next once it has enough. */
async function bestRows(
  walk: IDBRequest<IDBCursorWithValue | null>,
  query: LinesScoreQuery,
  best: number,
): Promise<unknown[]> {
  const rows: unknown[] = []
  const counts = new Map<string, number>()
  for (let cursor = await answerTo(walk); cursor; cursor = await answerTo(walk)) {
    const entry = entryIn(cursor.value)
    let isEnough = false
    if (entry && matches(entry, query)) {
      rows.push(cursor.value)
      counts.set(entry.rules, (counts.get(entry.rules) ?? 0) + (entry.deleted ? 0 : 1))
      isEnough = counts.get(entry.rules)! >= best
    }
    cursor.continue(isEnough ? [entry!.rules, END] : undefined)
  }
  return rows
}
