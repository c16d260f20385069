import { checkDocument, isKind, type LinesDocument } from '@lines/core/profile'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { callHost } from '../callbacks.js'
import { DEMO_KEY, inOldDatabase, oldKeys } from '../migrations/demoPlaces.js'
import { rowsIn } from '../places/database.js'
import { timeAfter } from '../places/gameDocuments.js'
import { followReturns, sharedConnection } from '../places/page.js'
import type { Saves } from '../saves/saves.js'
import type { LinesBoardProfile } from '../store/state.js'
import type { LinesImportReport } from './backup.js'
import { openGames, type Games } from './games.js'
import { createHoldings, type LinesProfileError } from './holdings.js'
import { createShortlist } from './shortlist.js'
import {
  NO_CONTENTS,
  trackContents,
  type LinesProfileState,
  type LinesReviewTally,
} from './state.js'
import { createSync, type LinesRemote } from './sync.js'

/** Where a profile is kept, and whom to tell of trouble. */
export interface LinesProfileOptions {
  /** Names its copy in this browser. Without one, nothing is kept there. */
  key?: string | undefined
  /** A server that has a copy too. */
  remote?: LinesRemote | undefined
  /** Called when a place in the browser fails, or the remote sends a bad document. Play goes on. */
  onError?: ((error: LinesProfileError) => void) | undefined
}

/** All that a player owns. It is a vanilla zustand store, which `useLinesState` can read. */
export interface LinesProfile
  extends Omit<StoreApi<LinesProfileState>, 'setState'>, Omit<Games, 'savesOf'>, LinesBoardProfile {
  /** Reads the profile, follows other tabs and syncs, until the function that it returns is called. A board calls it. */
  connect: () => () => void
  /** Writes what waits, and then pulls, merges and pushes. It never rejects: `status` says how it went. */
  sync: () => Promise<void>
  /** The backup: every document, as text. */
  export: () => Promise<string>
  /** Merges in a backup of any release. It rejects with a `LinesBackupError` if the text is none. */
  import: (text: string, onProgress?: (share: number) => void) => Promise<LinesImportReport>
  /** Forgets this device's copy, in every tab. It rejects if the database could not be emptied. */
  clear: () => Promise<void>
  /**
   * Sets a setting to a plain JSON value.
   * @throws TypeError if it cannot be stored, as do `markPuzzle`, `earn` and `keepReview`.
   */
  set: (name: string, value: unknown) => void
  /** Gives a puzzle some marks, such as `solved`. A mark is never taken away. */
  markPuzzle: (name: string, ...marks: string[]) => void
  /** Awards an achievement. The earliest date holds. */
  earn: (name: string, date?: number) => void
  /** Keeps what the review of a result came to. Of two, that of more moves holds. */
  keepReview: (documentId: string, tally: LinesReviewTally) => void
}

// In milliseconds: how long to wait before a database that failed is read again.
const RETRY = 5000

/**
 * Creates a profile. It touches nothing until it is used, so a server may call this.
 * @throws TypeError if the remote has no `account`.
 */
export function createProfile({ key, remote, onError }: LinesProfileOptions = {}): LinesProfile {
  if (remote && (typeof remote.account !== 'string' || !remote.account))
    throw new TypeError('A remote needs an account, so that no two people share a copy.')
  const name =
    key && encodeURIComponent(key) + (remote ? `@${encodeURIComponent(remote.account)}` : '')
  const store = createStore<LinesProfileState>(() => ({
    ...{ ...NO_CONTENTS, ready: !key, loaded: !key },
    ...(remote && { status: 'saving' }),
  }))
  let changesOf = trackContents()
  let revision = 0
  let lastEditAt = 0

  function report(error: LinesProfileError): void {
    store.setState({ error })
    callHost(onError, error)
  }

  function show(change: Partial<LinesProfileState>): void {
    revision++
    store.setState(change)
  }
  const shortlist = createShortlist(() => holdings.rows)
  const holdings = createHoldings({
    ...{ name, report, hasRemote: Boolean(remote) },
    onChange(documents) {
      for (const document of documents)
        if (isKind('game', document))
          lastEditAt = Math.max(lastEditAt, ...document.branches.map(({ editedAt }) => editedAt))
      shortlist.note(documents)
      show(changesOf(store.getState(), documents))
    },
    onClear() {
      shortlist.note()
      changesOf = trackContents()
      show(NO_CONTENTS)
    },
  })

  let loading: Promise<void> | undefined
  const load = (): Promise<void> => (loading ??= readAll())
  const sync =
    remote &&
    createSync(remote, {
      ...{ holdings, load, report },
      onStatus: (status, cause) => store.setState({ status, cause }),
    })

  async function readAll(): Promise<void> {
    if (!key) return
    const takesOver = name === DEMO_KEY
    // However many games there are, the first screen needs only a few. Old ones must be there first.
    if (!(takesOver && oldKeys().length)) {
      await holdings.read('current')
      show({ ready: true })
    }
    const isWhole = await holdings.read('all')
    // Play must not wait for a database that has just failed to fail again.
    if (!isWhole) show({ ready: true, loaded: 'failed' })
    if (takesOver) await migrate(isWhole)
    show({ ready: true, loaded: isWhole || 'failed' })
    if (!isWhole) setTimeout(() => followed?.aborted === false && reload(), RETRY)
  }

  function reload(): void {
    loading = load().then(readAll)
  }

  async function migrate(withDatabase: boolean): Promise<void> {
    try {
      // A database that does not answer, or is not asked, is left for the next start.
      const rows = withDatabase ? await inOldDatabase('readonly', rowsIn).catch(() => []) : []
      if (!rows.length && !oldKeys().length) return
      const [{ readOldDemo }, { mergeItems }] = await Promise.all([
        import('../migrations/demo.js'),
        import('./backup.js'),
      ])
      const old = readOldDemo(rows)
      const { skipped, saved } = await mergeItems(holdings, old.items, { mostCopies: Infinity })
      const unread = old.unread(skipped.map(({ name }) => name))
      if (unread)
        report({
          code: 'bad-document',
          message: 'Some old data could not be read, and was kept.',
          cause: unread,
        })
      if (saved && (await holdings.add(unread ? [unread] : [], 'here'))) await old.remove()
    } catch {
      // The old data stays, and the next start goes on with it.
    }
  }

  function change(document: LinesDocument): void {
    holdings.change(document)
    sync?.soon()
  }

  function keep(document: LinesDocument & Record<string, unknown>): void {
    const checked = checkDocument(document)
    if (!checked.ok) throw new TypeError(checked.message)
    change(checked.document)
  }

  let followed: AbortSignal | undefined
  const connect = sharedConnection((signal) => {
    followed = signal
    // What other tabs wrote went unheard while there was no connection.
    if (loading) reload()
    else void load()
    holdings.follow(signal)
    sync?.follow(signal)
    followReturns(() => (void holdings.read('current'), sync?.refresh()), signal)
  })

  const { savesOf, ...games } = openGames(holdings.rows, shortlist.of, change)

  function savesFor(mode: string): Saves {
    const saves = savesOf(mode)
    let seen = -1
    let isWriting = false
    return {
      ...saves,
      isReady: () => store.getState().ready,
      lastWriteAt: () => lastEditAt,
      hasNews: () => seen !== (seen = revision),
      put(...given) {
        const hadNews = seen !== revision
        isWriting = true
        const document = saves.put(...given)
        isWriting = false
        if (!hadNews) seen = revision
        return document
      },
      connect(onNews) {
        const stops = [store.subscribe(() => isWriting || onNews()), connect()]
        return () => stops.forEach((stop) => stop())
      },
    }
  }

  return {
    ...{ ...games, connect, savesFor },
    getState: store.getState,
    getInitialState: store.getInitialState,
    subscribe: (listener) => store.subscribe((...states) => callHost(listener, ...states)),
    async sync() {
      await load()
      await holdings.flush()
      await sync?.now()
    },
    async export() {
      reload()
      const [{ formatBackup }] = await Promise.all([import('./backup.js'), load()])
      return formatBackup([...holdings.rows.values()].map(({ document }) => document))
    },
    async import(text, onProgress) {
      const { mergeItems, parseBackup } = await import('./backup.js')
      const items = parseBackup(text)
      // One at a time, or each would count the other's items as new.
      const done = load().then(() => mergeItems(holdings, items, { onProgress }))
      loading = done.then(() => sync?.soon())
      return done
    },
    async clear() {
      // Loading takes over any old data, which is then cleared with the rest.
      await load()
      if (!(await holdings.clear())) throw new Error('The database could not be emptied.')
    },
    set(name, value) {
      const id = `setting/${name}`
      const held = holdings.rows.get(id)?.document
      const editedAt = timeAfter(held && isKind('setting', held) ? held.editedAt : 0)
      keep({ id, version: 1, value, editedAt })
    },
    markPuzzle(name, ...marks) {
      const times = marks.map((mark) => [mark, Date.now()] as const)
      keep({ id: `puzzle/${name}`, version: 1, marks: Object.fromEntries(times) })
    },
    earn: (name, date = Date.now()) =>
      keep({ id: `achievement/${name}`, version: 1, earnedAt: date }),
    keepReview: (documentId, { moves, mistakes }) =>
      keep({ id: `review/${documentId}`, version: 1, moves, mistakes }),
  }
}
