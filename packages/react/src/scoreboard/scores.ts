import type { Game } from '@lines/core'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { callHost } from '../callbacks.js'
import { followReturns, sharedConnection } from '../places/page.js'
import { openJournal, type JournalStorage } from '../places/journal.js'
import { openScoreDatabase } from './database.js'
import { assertEntry, edited, entryOf, isEntry, mergeEntries, mergeEntry } from './entry.js'
import type { LinesEntry, LinesEntryDetails, LinesEntryEdit } from './entry.js'
import { errorOf, type LinesScoresError } from './errors.js'
import { matches, readStorage, type LinesScoreQuery, type LinesScoreStorage } from './storage.js'

/** Where scores are kept, and whom to tell of trouble. */
export interface LinesScoresOptions {
  /** Names these scores on this site: their database, and their keys in local storage. */
  storageKey: string
  /** Where to keep them, in place of IndexedDB. */
  storage?: LinesScoreStorage | undefined
  /** Where entries wait until `storage` has them, in place of local storage. */
  outbox?: JournalStorage | undefined
  /** Called when storage fails. */
  onError?: ((error: LinesScoresError) => void) | undefined
}

/** The answer to a query, in no order. It may include deleted entries, and has those that wait for storage. */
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
  const { storageKey, storage, onError } = options
  const database = openScoreDatabase(storageKey)
  const prefix = `${storageKey}:result:`
  const outbox = openJournal({
    prefix,
    storage: options.outbox,
    accepts: isEntry,
    merge: mergeEntry,
  })
  // This visit's own copy of the outbox, because local storage may be full or denied too.
  const unsent = new Map<string, LinesEntry>()
  const waiting = (): LinesEntry[] => mergeEntries([...outbox.read(), ...unsent.values()])
  const watchers = new Set<() => Promise<void>>()

  function report(
    cause: unknown,
    code: LinesScoresError['code'] = 'scores-unavailable',
  ): LinesScoresError {
    const error = errorOf(cause, code)
    callHost(onError, error)
    return error
  }

  function enter(entry: LinesEntry): LinesEntry {
    assertEntry(entry)
    unsent.set(entry.id, mergeEntry(unsent.get(entry.id), entry))
    try {
      outbox.write(entry)
    } catch (cause) {
      report(cause, 'storage-denied')
    }
    void sync()
    return entry
  }

  async function sync(): Promise<void> {
    await Promise.all([send().catch(report), ...[...watchers].map((refresh) => refresh())])
  }

  async function send(): Promise<void> {
    const sent = waiting()
    if (sent.length) await addAll(sent)
    for (const entry of sent) {
      // One that has changed meanwhile must wait for its own turn.
      if (mergeEntry(entry, unsent.get(entry.id) ?? entry) === entry) unsent.delete(entry.id)
      outbox.confirm(entry)
    }
  }

  async function addAll(entries: readonly LinesEntry[]): Promise<void> {
    entries.forEach(assertEntry)
    await (storage ?? database).write(entries)
    outbox.tell('stored')
  }

  async function read(...queries: LinesScoreQuery[]): Promise<LinesResults> {
    // An entry may leave the outbox while storage is being read, too late to be found there.
    const before = waiting()
    try {
      // Those that are about to be deleted leave places for others.
      const spare = before.filter(({ deleted }) => deleted).length
      const asked = queries.map((query) => widened(query, spare))
      const { entries, fault } = storage
        ? await readStorage(storage, asked)
        : {
            entries: await database.read(
              asked,
              before.map(({ id }) => id),
            ),
          }
      const results = { entries: withWaiting([...entries, ...before], queries) }
      return fault ? { ...results, error: report(fault) } : results
    } catch (cause) {
      return { entries: withWaiting(before, queries), error: report(cause) }
    }
  }

  function withWaiting(entries: readonly LinesEntry[], queries: LinesScoreQuery[]): LinesEntry[] {
    return mergeEntries([...entries, ...waiting()]).filter((entry) =>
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

  return {
    record: (game, details) => enter(entryOf(game, details)),
    edit: (entry, edit) => void enter(edited(entry, edit)),
    addAll,
    read,
    watch,
    sync,
    connect: sharedConnection((signal) => {
      outbox.follow(() => void sync(), signal)
      followReturns(() => void sync(), signal)
      void sync()
    }),
  }
}

/** A query for some more of the best. */
function widened(query: LinesScoreQuery, more: number): LinesScoreQuery {
  const { best, overview } = query
  return {
    ...query,
    ...(best && { best: best + more }),
    ...(overview && { overview: overview + more }),
  }
}
