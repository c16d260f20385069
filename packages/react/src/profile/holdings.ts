import { findFault, mergeDocument, type LinesDocument } from '@lines/core/profile'
import { isFull } from '../places/failures.js'
import { openJournal } from '../places/journal.js'
import { asSent, mergeRows, openCopy, type Part, type Row } from './copy.js'

/** A problem that a profile has met. Play goes on. */
export interface LinesProfileError {
  readonly code:
    | 'storage-denied'
    | 'storage-full'
    | 'database-unavailable'
    | 'database-newer'
    | 'database-lost'
    | 'bad-document'
  readonly message: string
  /** What was thrown, or the document that was set aside. */
  readonly cause?: unknown
}

/** All the documents of a profile in one tab, and their way to this device's places. Nothing here rejects. */
export interface Holdings {
  readonly rows: ReadonlyMap<string, Row>
  /** Where the next pull starts. */
  cursor: string | undefined
  /** Merges in a player's change. It is safe from a closing tab when this returns. */
  change: (document: LinesDocument) => void
  /** Merges in many documents, and says whether the database has them. */
  add: (documents: LinesDocument[], from: 'here' | 'remote') => Promise<boolean>
  /** Merges in what the device holds, and says whether the database could be read. */
  read: (part: Part) => Promise<boolean>
  /** Writes what the database lacks, and says whether it now has all. */
  flush: () => Promise<boolean>
  markSent: (rows: Row[]) => Promise<void>
  /** Has the other tabs read all again. */
  tellTabs: () => void
  /** Forgets everything, and says whether the database has too. */
  clear: () => Promise<boolean>
  /** Follows other tabs until the signal aborts, and then lets go of the database. */
  follow: (signal: AbortSignal) => void
}

interface HoldingsOptions {
  /** Names the places. Without it, nothing is kept in the browser. */
  name?: string
  hasRemote: boolean
  onChange: (documents: LinesDocument[]) => void
  onClear: () => void
  report: (error: LinesProfileError) => void
}

/** Creates holdings with nothing in them. They touch no place until they are used. */
export function createHoldings(options: HoldingsOptions): Holdings {
  const { name, hasRemote, onChange, onClear, report } = options
  const rows = new Map<string, Row>()
  const unwritten = new Set<string>()
  const copy = name ? openCopy(name, restoreAll) : undefined
  const accepts = (value: unknown): boolean => !findFault(value)
  const journal = name
    ? openJournal({ prefix: `${name}#profile/`, accepts, merge: mergeDocument })
    : undefined
  // One call to the database at a time, so that nothing from before a `clear` lands after it.
  let queue: Promise<unknown> = Promise.resolve()
  let nextWrite: Promise<boolean> | undefined

  function inTurn(work: () => unknown): Promise<boolean> {
    return (queue = queue.then(work).then(
      () => true,
      (cause: Error) => {
        report({ code: codeOf(cause), message: String(cause), cause })
        return false
      },
    ))
  }

  function absorb(incoming: Row[]): void {
    const changed = incoming.flatMap((row) => {
      const held = rows.get(row.id)
      const merged = mergeRows(held, row)
      rows.set(row.id, merged)
      return merged.document === held?.document ? [] : merged.document
    })
    if (changed.length) onChange(changed)
  }

  function take(documents: LinesDocument[], from: 'here' | 'remote'): void {
    for (const { id } of documents) unwritten.add(id)
    absorb(documents.map((document) => rowOf(document, hasRemote && from === 'here')))
  }

  // Changes that come while a write waits for its turn go with that write.
  const flush = (): Promise<boolean> =>
    (nextWrite ??= inTurn(async () => {
      nextWrite = undefined
      const batch = [...unwritten].map((id) => rows.get(id)!)
      if (!copy) return unwritten.clear()
      const stored = await copy.write(batch, holdings.cursor)
      for (const row of batch) if (rows.get(row.id) === row) unwritten.delete(row.id)
      for (const { document } of stored) journal!.confirm(document)
      absorb(stored.filter(({ id }) => rows.has(id)))
    }))

  function restoreAll(): void {
    report({
      code: 'database-lost',
      message: 'The database was deleted, and is being written again.',
    })
    for (const id of rows.keys()) unwritten.add(id)
    void flush()
  }

  function forget(): void {
    rows.clear()
    unwritten.clear()
    holdings.cursor = undefined
    onClear()
  }

  const holdings: Holdings = {
    rows,
    cursor: undefined,
    flush,
    change(document) {
      const held = rows.get(document.id)?.document
      const merged = mergeDocument(held, document)
      if (merged === held) return
      try {
        journal?.write(merged)
      } catch (cause) {
        report({
          code: isFull(cause) ? 'storage-full' : 'storage-denied',
          message: String(cause),
          cause,
        })
      }
      take([merged], 'here')
      void flush()
    },
    add(documents, from) {
      take(documents, from)
      return flush()
    },
    read(part) {
      // What waits there is of a tab that may have closed before the database had it.
      const waiting = journal?.read() ?? []
      take(waiting, 'here')
      const read = inTurn(async () => {
        // The cursor comes first, so that no row which it stands for is missed.
        const cursor = part === 'all' && hasRemote ? await copy?.readCursor() : undefined
        await copy?.read(part, absorb)
        holdings.cursor ??= cursor
      })
      if (unwritten.size) void flush()
      return read
    },
    async markSent(sent) {
      await inTurn(() => {
        const held = sent.filter(({ id }) => rows.has(id))
        for (const row of held) rows.set(row.id, asSent(rows.get(row.id), row))
        return copy?.markSent(held)
      })
    },
    tellTabs: () => journal?.tell('added'),
    clear: () =>
      inTurn(async () => {
        journal?.clear()
        forget()
        await copy?.clear()
        journal?.tell('cleared')
      }),
    follow(signal) {
      journal?.follow(({ item, told }) => {
        // The tab that wrote it may close before it has sent it.
        if (item) absorb([rowOf(item, hasRemote)])
        else if (told === 'cleared') void inTurn(forget)
        else if (told) void holdings.read('all')
      }, signal)
      signal.addEventListener('abort', () => void inTurn(() => copy?.close()))
    },
  }
  return holdings
}

/** What it means that the database has thrown this. */
function codeOf(cause: Error | undefined): LinesProfileError['code'] {
  if (isFull(cause)) return 'storage-full'
  if (cause?.name === 'SecurityError') return 'storage-denied'
  return cause?.name === 'VersionError' ? 'database-newer' : 'database-unavailable'
}

function rowOf(document: LinesDocument, isUnsent: boolean): Row {
  return { id: document.id, document, unsent: isUnsent ? Math.random() : undefined }
}
