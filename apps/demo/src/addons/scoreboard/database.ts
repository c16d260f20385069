import { openDB, type DBSchema, type IDBPDatabase } from 'idb'
import { keepConnection } from './connection.js'
import { isEntry, mergeEntry, type Entry } from './entry.js'
import { isListed, TOP } from './ranking.js'
import type { ScoreQuery, ScoreStorage } from './storage.js'

interface Schema extends DBSchema {
  games: {
    key: string
    /** `seniority` is the date negated, so that an index puts the earlier of equal scores on top. */
    value: Entry & { seniority: number }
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

/** Keeps entries in IndexedDB, whose transactions let two tabs finish at once. */
export function createScoreDatabase(name: string): ScoreStorage {
  let onRecovery: (() => void) | undefined
  const connection = keepConnection<Schema>(
    // A newer version in another tab must be able to upgrade.
    () => openDB<Schema>(name, 1, { upgrade: createStores, blocking: () => connection.close() }),
    () => onRecovery?.(),
  )
  return {
    read: (query) => connection.run((database) => read(database, query)),
    write: (entries) => connection.run((database) => write(database, entries)),
    readRules: () => connection.run(readRules),
    onRecovery: (listener) => (onRecovery = listener),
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

async function write(database: Database, entries: readonly Entry[]): Promise<void> {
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

async function read(database: Database, { all, top, days }: ScoreQuery): Promise<Entry[]> {
  const lists = await Promise.all([
    all === true ? database.getAll('games') : [],
    typeof all === 'string' ? database.getAllFromIndex('games', 'date', startingWith(all)) : [],
    days ? database.getAllFromIndex('games', 'day') : [],
    top ? readBest(database, 'score', startingWith(top.rules), TOP) : [],
    top ? readBest(database, 'fairScore', startingWith(top.rules, 0), TOP) : [],
    top ? readBest(database, 'score', startingWith(top.rules), 2, top.isRival) : [],
  ])
  return lists.flat().filter(isEntry)
}

/** Walks an index down from its end, so it reads only a few entries however many are stored. */
async function readBest(
  database: Database,
  index: 'score' | 'fairScore',
  range: IDBKeyRange,
  count: number,
  accept: (entry: Entry) => boolean = () => true,
): Promise<Entry[]> {
  const entries: Entry[] = []
  let cursor = await database.transaction('games').store.index(index).openCursor(range, 'prev')
  for (; cursor && entries.length < count; cursor = await cursor.continue()) {
    const { value } = cursor
    if (isEntry(value) && isListed(value) && accept(value)) entries.push(value)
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
