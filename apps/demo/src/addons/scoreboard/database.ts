import { openDB, type DBSchema, type IDBPDatabase } from 'idb'
import { improves, isEntry, type Entry } from './entry.js'
import {
  addToTotals,
  RECENT,
  TOP,
  totalsOrZeros,
  type Standings,
  type Totals,
} from './standings.js'

interface Schema extends DBSchema {
  games: {
    key: string
    /** `seniority` is the date negated, so that an index ranks equal scores as `byRank` does. */
    value: Entry & { seniority: number }
    indexes: {
      score: [string, number, number]
      fairScore: [string, number, number, number]
      date: [string, number]
      day: string
    }
  }
  totals: { key: string; value: Totals }
}

const DAY = 86_400_000

let opening: Promise<IDBPDatabase<Schema>> | undefined

/** Runs `work` on the database. After any failure the next call opens it afresh. */
async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const close = (): void => {
    opening?.then((database) => database.close()).catch(() => undefined)
    opening = undefined
  }
  try {
    opening ??= openDB<Schema>('lines', 1, {
      upgrade(database) {
        const games = database.createObjectStore('games', { keyPath: 'id' })
        games.createIndex('score', ['rules', 'score', 'seniority'])
        games.createIndex('fairScore', ['rules', 'assisted', 'score', 'seniority'])
        games.createIndex('date', ['rules', 'date'])
        games.createIndex('day', 'day')
        database.createObjectStore('totals', { keyPath: 'rules' })
      },
      // A newer version in another tab must be able to upgrade.
      blocking: close,
    })
    return await work(await opening)
  } catch (error) {
    close()
    throw error
  }
}

/** Stores entries in one transaction, so tabs cannot interleave, and says of each whether it was news. */
export function putEntries(entries: Entry[]): Promise<boolean[]> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['games', 'totals'], 'readwrite')
    const games = transaction.objectStore('games')
    const totals = transaction.objectStore('totals')
    async function putAll(): Promise<boolean[]> {
      const added: boolean[] = []
      for (const entry of entries) {
        const stored = await games.get(entry.id)
        const earlier = isEntry(stored) ? stored : undefined
        added.push(improves(entry, earlier))
        if (!added.at(-1)) continue
        await games.put({ ...entry, seniority: -entry.date })
        await totals.put(
          addToTotals(totalsOrZeros(entry.rules, await totals.get(entry.rules)), entry, earlier),
        )
      }
      return added
    }
    return (await Promise.all([putAll(), transaction.done]))[0]
  })
}

/** The standings for one set of rules. It reads a few dozen entries, however many are stored. */
export function readStandings(rules: string): Promise<Standings> {
  return withDatabase(async (database) => {
    /** The last valid entries of an index whose keys start with `prefix`. */
    async function last(
      index: 'score' | 'fairScore' | 'date',
      prefix: (string | number)[],
      count: number,
    ): Promise<Entry[]> {
      const entries: Entry[] = []
      const range = IDBKeyRange.bound([...prefix, 0], [...prefix, Infinity])
      let cursor = await database.transaction('games').store.index(index).openCursor(range, 'prev')
      for (; cursor && entries.length < count; cursor = await cursor.continue())
        if (isEntry(cursor.value) && cursor.value.score) entries.push(cursor.value)
      return entries
    }
    const [top, fairTop, recent, dailies, totals] = await Promise.all([
      last('score', [rules], TOP),
      last('fairScore', [rules, 0], TOP),
      last('date', [rules], RECENT),
      rules === 'standard' ? latestDailies(database) : [],
      database.get('totals', rules),
    ])
    return {
      top,
      fairTop,
      recent,
      dailies,
      totals: totalsOrZeros(rules, totals),
    }
  })
}

/** Changes the name on a stored entry. */
export function renameEntry(id: string, name: string): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('games', 'readwrite')
    await Promise.all([store.get(id).then((entry) => entry && store.put({ ...entry, name })), done])
  })
}

/** Every stored entry, valid or not. */
export function readAllEntries(): Promise<unknown[]> {
  return withDatabase((database) => database.getAll('games'))
}

/** The text of each set of rules that has an entry. */
export function readPlayedRules(): Promise<string[]> {
  return withDatabase(async (database) => (await database.getAllKeys('totals')).map(String))
}

/** The Dailies from the latest back to the first day that was missed. */
async function latestDailies(database: IDBPDatabase<Schema>): Promise<Entry[]> {
  const entries: Entry[] = []
  // One dated after tomorrow came from a wrong clock, and must not hide the real run.
  const range = IDBKeyRange.upperBound(new Date(Date.now() + 2 * DAY).toISOString().slice(0, 10))
  let cursor = await database.transaction('games').store.index('day').openCursor(range, 'prev')
  for (; cursor; cursor = await cursor.continue()) {
    if (!isEntry(cursor.value)) continue
    const later = entries.at(-1)?.day
    if (later && Date.parse(cursor.key) < Date.parse(later) - DAY) break
    entries.push(cursor.value)
  }
  return entries
}
