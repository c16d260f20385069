import { openDB, type DBSchema, type IDBPDatabase } from 'idb'
import { keepConnection } from './connection.js'
import { isEntry, mergeEntry, type LinesEntry } from './entry.js'
import { isListed } from './ranking.js'
import { matches, type LinesScoreQuery, type LinesScoreStorage } from './storage.js'

interface Schema extends DBSchema {
  games: {
    key: string
    /** `seniority` is the date negated, so that an index puts the earlier of equal scores on top. */
    value: LinesEntry & { seniority: number }
    indexes: {
      score: [string, number, number]
      fairScore: [string, number, number, number]
      date: [string, number]
      day: string
    }
  }
  /** Part of version 1, which a tab of the first release expects to find. Nothing here uses it. */
  totals: { key: string; value: unknown }
}

type Database = IDBPDatabase<Schema>

/**
 * Keeps entries in IndexedDB, whose transactions let two tabs finish at once. `onLateAnswer` is
 * called if the database opens after it was given up on.
 */
export function createScoreDatabase(name: string, onLateAnswer: () => void): LinesScoreStorage {
  const connection = keepConnection<Schema>(
    // A newer version in another tab must be able to upgrade.
    () => openDB<Schema>(name, 1, { upgrade: createStores, blocking: () => connection.close() }),
    onLateAnswer,
  )
  return {
    read: (query) => connection.run((database) => read(database, query)),
    write: (entries) => connection.run((database) => write(database, entries)),
  }
}

function createStores(database: Database): void {
  const games = database.createObjectStore('games', { keyPath: 'id' })
  games.createIndex('score', ['rules', 'score', 'seniority'])
  games.createIndex('fairScore', ['rules', 'assisted', 'score', 'seniority'])
  games.createIndex('date', ['rules', 'date'])
  games.createIndex('day', 'day')
  database.createObjectStore('totals', { keyPath: 'rules' })
}

async function write(database: Database, entries: readonly LinesEntry[]): Promise<void> {
  const { store, done } = database.transaction('games', 'readwrite')
  async function putAll(): Promise<void> {
    for (const entry of entries) {
      const stored = await store.get(entry.id)
      const merged = mergeEntry(isEntry(stored) ? stored : undefined, entry)
      if (merged !== stored) await store.put({ ...merged, seniority: -merged.date })
    }
  }
  await Promise.all([putAll(), done])
}

async function read(database: Database, query: LinesScoreQuery): Promise<LinesEntry[]> {
  const { rules, best, daily } = query
  if (best) {
    const allRules = rules ? [rules] : await readRules(database)
    return (await Promise.all(allRules.map((each) => readBest(database, each, query)))).flat()
  }
  const stored = await (daily
    ? database.getAllFromIndex('games', 'day')
    : rules
      ? database.getAllFromIndex('games', 'date', startingWith(rules))
      : database.getAll('games'))
  return stored.filter(isEntry)
}

/** Walks an index down from its end, so it reads only a few entries however many are stored. */
async function readBest(
  database: Database,
  rules: string,
  query: LinesScoreQuery,
): Promise<LinesEntry[]> {
  const entries: LinesEntry[] = []
  const { store } = database.transaction('games')
  let cursor = await (query.unassisted
    ? store.index('fairScore').openCursor(startingWith(rules, 0), 'prev')
    : store.index('score').openCursor(startingWith(rules), 'prev'))
  for (; cursor && entries.length < query.best!; cursor = await cursor.continue()) {
    const { value } = cursor
    if (isEntry(value) && isListed(value) && matches(value, query)) entries.push(value)
  }
  return entries
}

async function readRules(database: Database): Promise<string[]> {
  const found: string[] = []
  let cursor = await database.transaction('games').store.index('date').openKeyCursor()
  // An array sorts after every date, so this jumps to the next set of rules.
  for (; cursor; cursor = await cursor.continue([cursor.key[0], [] as never]))
    found.push(String(cursor.key[0]))
  return found
}

/** The keys of an index that go on from `prefix` with a number. */
function startingWith(...prefix: (string | number)[]): IDBKeyRange {
  return IDBKeyRange.bound([...prefix, 0], [...prefix, Infinity])
}
