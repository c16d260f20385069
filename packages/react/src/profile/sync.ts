import {
  checkDocument,
  documentLimits,
  isSame,
  replayLengthOf,
  type LinesDocument,
} from '@lines/core/profile'
import { within } from '../places/failures.js'
import type { Row } from './copy.js'
import type { Holdings, LinesProfileError } from './holdings.js'
import type { LinesSyncStatus } from './state.js'

/** A host's server. A `TypeError`, as from `fetch`, counts as offline, and any other error as a refusal. */
export interface LinesRemote {
  /** Whose documents these are. Each account has its own copy in the browser. */
  readonly account: string
  /**
   * A page of the documents that were stored after `cursor`, with the cursor to go on from. Pulling
   * ends at a page with no documents or no cursor. With no cursor, the next pull starts from the top.
   */
  pull(cursor?: string): Promise<{ documents: LinesDocument[]; cursor?: string | undefined }>
  /** Stores each document under its `id`, as it is or through `mergeDocument`. */
  push(documents: LinesDocument[]): Promise<void>
}

/** Keeps some holdings and a remote alike. */
export interface Sync {
  /** Pulls, merges and pushes with no waits between. It never rejects. */
  now: () => Promise<void>
  /** Sends what has changed, as soon as the pace allows. */
  soon: () => void
  /** Pulls as well, and cuts short any wait after a failure. */
  refresh: () => void
  /** Pulls now and then, and tries again after a failure, until the signal aborts. */
  follow: (signal: AbortSignal) => void
}

interface SyncOptions {
  holdings: Holdings
  /** Resolves once the device's own copy has been read. */
  load: () => Promise<unknown>
  onStatus: (status: LinesSyncStatus, cause?: string) => void
  report: (error: LinesProfileError) => void
}

// In milliseconds.
const PACE = 2000
const POLL = 30_000
const LONGEST_WAIT = 120_000
// A server that keeps the last write would lose what a push went over unseen.
const FRESH_PULL = 10_000

/** Creates the sync of a remote. It sends nothing until it is asked to. */
export function createSync(remote: LinesRemote, options: SyncOptions): Sync {
  const { holdings, load, onStatus, report } = options
  const refusals = new Map<string, number>()
  let pulledAt = -Infinity
  let askedAt = -Infinity
  let failures = 0
  let wantsPull = false
  let running: Promise<void> | undefined
  let next: ReturnType<typeof setTimeout> | undefined
  let followed: AbortSignal | undefined
  let isHurried = false
  let hurry = (): void => undefined

  const unsent = (): Row[] => [...holdings.rows.values()].filter((row) => row.unsent !== undefined)
  const isPullDue = (): boolean => performance.now() - pulledAt > FRESH_PULL

  async function pace(): Promise<void> {
    const wait = isHurried ? 0 : askedAt + PACE - performance.now()
    if (wait > 0)
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, wait)
        hurry = () => (clearTimeout(timer), resolve())
      })
    askedAt = performance.now()
  }

  function check(value: unknown): LinesDocument[] {
    const held = holdings.rows.get((value as LinesDocument | null)?.id as string)?.document
    // It needs no check, but must still meet the database's copy, which another tab may have changed.
    if (held && isSame(held, value)) return [held]
    // The server has chosen how long a game it takes.
    const checked = checkDocument(value, { replayLength: Infinity })
    if (checked.ok) return [checked.document]
    report({ code: 'bad-document', message: checked.message, cause: value })
    // A good copy takes the bad one's place.
    if (held) void holdings.add([held], 'here')
    return []
  }

  async function pull(): Promise<void> {
    await holdings.read('unsent')
    // A remote that gives one page again and again must not hold up the push for ever.
    const seen = new Set<string>()
    for (let pages = 0; pages - seen.size < 3;) {
      await pace()
      const from = holdings.cursor
      const { documents, cursor } = (await within(30, Promise.resolve(remote.pull(from)))) ?? {}
      // Not a `TypeError`, which would pass for being offline.
      if (!Array.isArray(documents) || Object(cursor) === cursor)
        throw new RangeError('pull must give { documents, cursor }.')
      // The profile was cleared meanwhile.
      if (holdings.cursor !== from) continue
      const good = documents.flatMap(check)
      holdings.cursor = cursor ?? undefined
      await holdings.add(good, 'remote')
      if (!documents.length || !holdings.cursor) break
      pages++
      seen.add(documents.map((each) => typeof each?.id === 'string' && each.id).join())
    }
  }

  async function push(): Promise<void> {
    await pace()
    if (wantsPull) return
    const batch = nextBatch(unsent(), refusals)
    try {
      if (batch.length)
        await within(30, Promise.resolve(remote.push(batch.map((row) => row.document))))
    } catch (error) {
      if (!isOffline(error))
        for (const { id } of batch) refusals.set(id, (refusals.get(id) ?? 0) + 1)
      throw error
    }
    failures = 0
    for (const { id } of batch) refusals.delete(id)
    await holdings.markSent(batch)
  }

  async function run(): Promise<void> {
    clearTimeout(next)
    try {
      await load()
      do {
        if (!failures && (unsent().length || pulledAt < 0)) onStatus('saving')
        if (wantsPull || isPullDue()) {
          wantsPull = false
          await pull()
          pulledAt = performance.now()
        }
        if (unsent().length) await push()
      } while (wantsPull || unsent().length)
      failures = 0
      onStatus('saved')
    } catch (error) {
      failures++
      wantsPull = true
      onStatus(isOffline(error) ? 'offline' : 'refused', (error as Error)?.message ?? String(error))
    }
    running = undefined
    isHurried = false
    const wait = failures ? Math.min(PACE * 2 ** failures, LONGEST_WAIT) : POLL
    if (followed?.aborted === false) next = setTimeout(poll, wait)
  }

  function poll(): void {
    // A page in the background has no one to show news to, and pulls when it returns.
    if (failures || !globalThis.document?.hidden) refresh()
  }

  function refresh(): void {
    wantsPull = true
    running ??= run()
  }

  return {
    refresh,
    async now() {
      isHurried = true
      hurry()
      refresh()
      await running
    },
    soon() {
      if (failures) return
      onStatus('saving')
      running ??= run()
    },
    follow(signal) {
      followed = signal
      signal.addEventListener('abort', () => clearTimeout(next))
      refresh()
    },
  }
}

/** Those that were refused go last, in ever smaller batches, so that one of them holds up no other. */
function nextBatch(rows: Row[], refusals: ReadonlyMap<string, number>): Row[] {
  const refusalsOf = ({ id }: Row): number => refusals.get(id) ?? 0
  const fewest = rows.reduce((least, row) => Math.min(least, refusalsOf(row)), Infinity)
  const most = Math.ceil(documentLimits.batchCount / 8 ** Math.min(fewest, 3))
  let [length, replayLength] = [1, 0]
  function fits({ document }: Row): boolean {
    length += JSON.stringify(document).length + 1
    replayLength += replayLengthOf(document)
    return length <= documentLimits.batchLength && replayLength <= documentLimits.replayLength
  }
  return rows
    .filter((row) => refusalsOf(row) === fewest)
    .slice(0, most)
    .filter((row, i) => fits(row) || !i)
}

function isOffline(error: unknown): boolean {
  return ['TypeError', 'TimeoutError', 'AbortError'].includes((error as Error)?.name)
}
