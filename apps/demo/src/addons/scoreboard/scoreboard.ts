import { createStore, type StoreApi } from 'zustand'
import { edited, isEntry, mergeEntries, mergeEntry, type Edit, type Entry } from './entry.js'
import type { Outbox, ScoreQuery, ScoreStorage } from './storage.js'

/** The answer to a query. Entries that still wait for storage are among them. */
export interface Results {
  entries: readonly Entry[]
  /** Why storage could not be read, if it could not. Then `entries` may lack some. */
  error?: unknown
}

/** A store with the answer to a query, once there is one. */
export interface LiveResults extends StoreApi<{ results?: Results }> {
  /** Keeps the answer up to date, until the function that it returns is called. */
  connect: () => () => void
}

/** The finished games. No method but `addAll` fails: trouble with storage goes to `onError`. */
export interface Scoreboard {
  /** Adds a result. It is safe when this returns, whatever storage then does. */
  enter: (entry: Entry) => void
  /** Renames, deletes or restores an entry, as safely as `enter`. */
  edit: (entry: Entry, edit: Edit) => void
  /** Writes entries straight to storage, for those that are too many for the outbox. */
  addAll: (entries: readonly Entry[]) => Promise<void>
  read: (query: ScoreQuery) => Promise<Results>
  watch: (query: ScoreQuery) => LiveResults
  /** The text of each set of rules that has an entry. */
  readRules: () => Promise<string[]>
  /** Moves what waits into storage, and reads every watched query again. */
  sync: () => Promise<void>
}

/** What a scoreboard needs from its host. */
export interface ScoreboardOptions {
  storage: ScoreStorage
  outbox: Outbox
  onError: (error: unknown) => void
  /** Called when storage has changed: the time to tell other tabs to `sync`. */
  onStored?: () => void
}

/** Creates a scoreboard. */
export function createScoreboard(options: ScoreboardOptions): Scoreboard {
  const { storage, outbox, onError, onStored } = options
  // This visit's own copy of what waits, because the outbox may be full or denied too.
  const unsent = new Map<string, Entry>()
  const watchers = new Set<() => Promise<void>>()

  const waiting = (): Entry[] =>
    mergeEntries([...outbox.read().filter(isEntry), ...unsent.values()])
  const refreshAll = (): Promise<unknown> => Promise.all([...watchers].map((refresh) => refresh()))

  function enter(entry: Entry): void {
    const earlier = waiting().find(({ id }) => id === entry.id)
    const merged = mergeEntry(earlier, entry)
    unsent.set(merged.id, merged)
    outbox.write(merged)
    void sync()
  }

  async function sync(): Promise<void> {
    await Promise.all([send().catch(onError), refreshAll()])
  }

  async function send(): Promise<void> {
    const sent = new Map(waiting().map((entry) => [entry.id, entry]))
    if (!sent.size) return
    await storage.write([...sent.values()])
    for (const entry of waiting()) {
      // One that has changed meanwhile must wait for its own turn.
      const stored = sent.get(entry.id)
      if (mergeEntry(stored, entry) !== stored) continue
      unsent.delete(entry.id)
      outbox.remove(entry.id)
    }
    onStored?.()
  }

  async function read(query: ScoreQuery): Promise<Results> {
    // An entry may leave the outbox while storage is being read, too late to be found there.
    const before = waiting()
    const { entries, error } = await storage.read(query).then(
      (entries): Results => ({ entries }),
      (error: unknown): Results => ({ entries: [], error }),
    )
    if (error) onError(error)
    return { entries: mergeEntries([...entries, ...before, ...waiting()]), error }
  }

  function watch(query: ScoreQuery): LiveResults {
    const store = createStore<{ results?: Results }>(() => ({}))
    let reads = 0

    /** Shows what waits at once, and the rest when storage has answered. */
    async function refresh(): Promise<void> {
      const shown = store.getState().results
      if (shown)
        store.setState({
          results: { ...shown, entries: mergeEntries([...shown.entries, ...waiting()]) },
        })
      const number = ++reads
      const results = await read(query)
      // Reads can finish out of order, and only the latest may be shown.
      if (number !== reads) return
      // What was known does not become untrue because storage has stopped answering.
      const known = results.error ? (store.getState().results?.entries ?? []) : []
      store.setState({
        results: { ...results, entries: mergeEntries([...known, ...results.entries]) },
      })
    }

    function connect(): () => void {
      const watcher = (): Promise<void> => refresh()
      watchers.add(watcher)
      void watcher()
      return () => watchers.delete(watcher)
    }
    return Object.assign(store, { connect })
  }

  async function addAll(entries: readonly Entry[]): Promise<void> {
    await storage.write(entries)
    onStored?.()
  }

  async function readRules(): Promise<string[]> {
    const unstored = waiting().map(({ rules }) => rules)
    return [...new Set([...(await storage.readRules().catch(() => [])), ...unstored])]
  }

  storage.onRecovery(() => void sync())
  const edit = (entry: Entry, change: Edit): void => enter(edited(entry, change))
  return { enter, edit, addAll, read, watch, readRules, sync }
}
