import { openDB, type DBSchema, type IDBPDatabase } from 'idb'
import { byRank, isEntry, type Entry } from './entry.js'

/** Running sums for one set of rules, so that no view has to read every game. */
export interface Totals {
  rules: string
  games: number
  points: number
  longest: number
}

interface Schema extends DBSchema {
  games: {
    key: string
    value: Entry
    indexes: {
      score: [string, number]
      fairScore: [string, number, number]
      date: [string, number]
      day: string
    }
  }
  totals: { key: string; value: Totals }
}

/** What the scoreboard shows for one set of rules. */
export interface Standings {
  top: Entry[]
  /** The top games that had no undo or hint. */
  fairTop: Entry[]
  /** The latest games, newest first. */
  recent: Entry[]
  totals: Totals
}

/** How many games the scoreboard lists. */
export const TOP = 10
const RECENT = 20

let opening: Promise<IDBPDatabase<Schema>> | undefined

/** Runs `work` on the database. After any failure the next call opens it afresh. */
async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const close = (): void => {
    opening
      ?.then(
        (database) => database.close(),
        () => undefined,
      )
      .catch(() => undefined)
    opening = undefined
  }
  try {
    opening ??= openDB<Schema>('lines', 1, {
      upgrade(database) {
        const games = database.createObjectStore('games', { keyPath: 'id' })
        games.createIndex('score', ['rules', 'score'])
        games.createIndex('fairScore', ['rules', 'assisted', 'score'])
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

/** Totals with one more game in them, or with a game that has replaced its `earlier` self. */
export function addToTotals(totals: Totals, entry: Entry, earlier?: Entry): Totals {
  return {
    rules: totals.rules,
    games: totals.games + Number(entry.score > 0 && !earlier?.score),
    points: totals.points + entry.score - (earlier?.score ?? 0),
    longest: Math.max(totals.longest, entry.longest),
  }
}

/** Stored totals, or zeros in place of missing or damaged ones. */
export function totalsOrZeros(rules: string, totals?: Totals): Totals {
  const sound = totals && [totals.games, totals.points, totals.longest].every(Number.isSafeInteger)
  return sound ? totals : { rules, games: 0, points: 0, longest: 0 }
}

/** Whether an entry adds anything to an `earlier` one of the same game. A Daily is never replaced. */
export function improves(entry: Entry, earlier?: Entry): boolean {
  return !earlier || (entry.score > earlier.score && !earlier.day)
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
        await games.put(entry)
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
    /** The last sound entries of an index whose keys start with `prefix`. */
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
    const [top, fairTop, recent, totals] = await Promise.all([
      last('score', [rules], TOP),
      last('fairScore', [rules, 0], TOP),
      last('date', [rules], RECENT),
      database.get('totals', rules),
    ])
    return {
      top: top.sort(byRank),
      fairTop: fairTop.sort(byRank),
      recent,
      totals: totalsOrZeros(rules, totals),
    }
  })
}
