import type { Game } from '@lines/core'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { callHost } from '../callbacks.js'
import { createScoreDatabase } from './database.js'
import { checkEntry, edited, entryOf, mergeEntries, mergeEntry } from './entry.js'
import type { LinesEntry, LinesEntryDetails, LinesEntryEdit } from './entry.js'
import { errorOf, type LinesScoresError } from './errors.js'
import { createOutbox, type OutboxStorage } from './outbox.js'
import { matches, type LinesScoreQuery, type LinesScoreStorage } from './storage.js'
import { followTabs, type Tabs } from './tabs.js'

/** Where scores are kept, and whom to tell of trouble. */
export interface LinesScoresOptions {
  /** Names these scores on this site: their database, and their keys in local storage. */
  storageKey: string
  /** Where to keep them, in place of IndexedDB. */
  storage?: LinesScoreStorage
  /** Where entries wait until `storage` has them, in place of local storage. */
  outbox?: OutboxStorage
  /** Called when storage fails. */
  onError?: (error: LinesScoresError) => void
}

/** The answer to a query, in no order. It includes deleted entries, and those that wait for storage. */
export interface LinesResults {
  entries: readonly LinesEntry[]
  /** Why storage could not be read, if it could not. Then `entries` may lack some. */
  error?: LinesScoresError
}

/** A vanilla zustand store with the answer to a query, once there is one. */
export interface LinesResultsStore extends StoreApi<{ results?: LinesResults }> {
  /** Keeps the answer up to date, until the function that it returns is called. */
  connect: () => () => void
}

/** The finished games. Trouble with storage goes to `onError`, and only `addAll` rejects. */
export interface LinesScores {
  /**
   * Adds a game, and returns its entry. It is safe when this returns, whatever storage then does.
   * @throws TypeError if a detail is not what its type says. Nothing changes then.
   */
  record: (game: Game, details?: Partial<LinesEntryDetails>) => LinesEntry
  /** Renames, deletes or restores an entry, as safely as `record`. */
  edit: (entry: LinesEntry, edit: LinesEntryEdit) => void
  /** Writes entries straight to storage, as an import does. Call `sync` to show them. */
  addAll: (entries: readonly LinesEntry[]) => Promise<void>
  /** The entries that any of the queries asks for. */
  read: (...queries: [LinesScoreQuery, ...LinesScoreQuery[]]) => Promise<LinesResults>
  /** As `read`, but kept up to date. */
  watch: (...queries: [LinesScoreQuery, ...LinesScoreQuery[]]) => LinesResultsStore
  /** Sends what waits to storage, and reads every watched query again. */
  sync: () => Promise<void>
  /** Syncs now and whenever another tab writes, until the function that it returns is called. */
  connect: () => () => void
}

/**
 * Creates a list of finished games. It touches nothing until it is used, so a server may call this.
 * @throws TypeError without a `storageKey`.
 */
export function createLinesScores(options: LinesScoresOptions): LinesScores {
  if (!options?.storageKey) throw new TypeError('createLinesScores needs a storageKey.')
  const { storageKey, onError } = options
  const outboxPrefix = `${storageKey}:result:`
  const storage = options.storage ?? createScoreDatabase(storageKey, () => void sync())
  const outbox = createOutbox(outboxPrefix, options.outbox, (cause) =>
    report(cause, 'storage-denied'),
  )
  const watchers = new Set<() => Promise<void>>()
  const connections = new Set<object>()
  let otherTabs: Tabs | undefined

  function report(
    cause: unknown,
    code: LinesScoresError['code'] = 'scores-unavailable',
  ): LinesScoresError {
    const error = errorOf(cause, code)
    callHost(onError, error)
    return error
  }

  function enter(entry: LinesEntry): LinesEntry {
    checkEntry(entry)
    const earlier = outbox.read().find(({ id }) => id === entry.id)
    outbox.write(mergeEntry(earlier, entry))
    void sync()
    return entry
  }

  async function sync(): Promise<void> {
    await Promise.all([send().catch(report), ...[...watchers].map((refresh) => refresh())])
  }

  async function send(): Promise<void> {
    const sent = new Map(outbox.read().map((entry) => [entry.id, entry]))
    if (!sent.size) return
    await addAll([...sent.values()])
    for (const entry of outbox.read()) {
      // One that has changed meanwhile must wait for its own turn.
      const stored = sent.get(entry.id)
      if (mergeEntry(stored, entry) === stored) outbox.remove(entry.id)
    }
  }

  async function addAll(entries: readonly LinesEntry[]): Promise<void> {
    entries.forEach(checkEntry)
    await storage.write(entries)
    otherTabs?.tell()
  }

  async function read(...queries: LinesScoreQuery[]): Promise<LinesResults> {
    // An entry may leave the outbox while storage is being read, too late to be found there.
    const before = outbox.read()
    try {
      const stored = (await Promise.all(queries.map(async (query) => storage.read(query)))).flat()
      // Our own database has checked its entries already.
      if (options.storage) stored.forEach(checkEntry)
      return { entries: withWaiting([...stored, ...before], queries) }
    } catch (cause) {
      return { entries: withWaiting(before, queries), error: report(cause) }
    }
  }

  function withWaiting(entries: readonly LinesEntry[], queries: LinesScoreQuery[]): LinesEntry[] {
    return mergeEntries([...entries, ...outbox.read()]).filter((entry) =>
      queries.some((query) => matches(entry, query)),
    )
  }

  function watch(...queries: LinesScoreQuery[]): LinesResultsStore {
    const store = createStore<{ results?: LinesResults }>(() => ({}))
    const show = (entries: readonly LinesEntry[], error?: LinesScoresError): void =>
      store.setState({ results: { entries: withWaiting(entries, queries), error } })
    let reads = 0

    /** Shows what waits at once, and the rest when storage has answered. */
    async function refresh(): Promise<void> {
      const shown = store.getState().results
      if (shown) show(shown.entries, shown.error)
      const number = ++reads
      const { entries, error } = await read(...queries)
      // Reads can finish out of order, and only the latest may be shown.
      if (number !== reads) return
      // What was known does not become untrue because storage has stopped answering.
      const known = (error && store.getState().results?.entries) || []
      show([...known, ...entries], error)
    }

    function connect(): () => void {
      const watcher = (): Promise<void> => refresh()
      watchers.add(watcher)
      void watcher()
      return () => watchers.delete(watcher)
    }
    return Object.assign(store, { connect })
  }

  function connect(): () => void {
    const connection = {}
    connections.add(connection)
    if (!otherTabs) {
      otherTabs = followTabs(`${storageKey}:scores`, outboxPrefix, sync)
      void sync()
    }
    return () => {
      connections.delete(connection)
      if (connections.size) return
      otherTabs?.close()
      otherTabs = undefined
    }
  }

  return {
    record: (game, details) => enter(entryOf(game, details)),
    edit: (entry, edit) => void enter(edited(entry, edit)),
    addAll,
    read,
    watch,
    sync,
    connect,
  }
}
