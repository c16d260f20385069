import { findFault, isKind, isSame, mergeDocument, type LinesDocument } from '@lines/core/profile'
import { answerTo, openDatabase, rowsIn, withTimeLimits } from '../places/database.js'
import { latestOpen } from '../places/gameDocuments.js'

/** A document as a device holds it. */
export interface Row {
  readonly id: string
  readonly document: LinesDocument
  /** Set while the remote may lack some of it. Each change draws a new number, and a push unsets only its own. */
  readonly unsent?: number
}

/** Which rows to read: those that a first screen needs, those that the remote may lack, or all. */
export type Part = 'current' | 'unsent' | 'all'

/** A profile's documents in IndexedDB. Each call rejects if the database fails or does not answer. */
export interface Copy {
  /** Hands over the rows, a few at a time if there may be many. */
  read: (part: Part, take: (rows: Row[]) => void) => Promise<void>
  readCursor: () => Promise<string | undefined>
  /** Merges rows in, with the cursor of the pull that they are complete up to. Returns them as they are stored. */
  write: (rows: Row[], cursor?: string) => Promise<Row[]>
  markSent: (rows: Row[]) => Promise<void>
  clear: () => Promise<void>
  close: () => void
}

// No document has an empty id.
const CURSOR = ''
// Reading more at once would hold up the page.
const ROWS_AT_ONCE = 1000

/** What to hold of two rows. If the remote has sent less than is held, it is sent the rest. */
export function mergeRows(held: Row | undefined, incoming: Row): Row {
  const document = mergeDocument(held?.document, incoming.document)
  const unsent = isSame(document, incoming.document)
    ? (incoming.unsent ?? held?.unsent)
    : Math.random()
  return { id: document.id, document, ...(unsent !== undefined && { unsent }) }
}

/** Opens a copy. `onLost` is called if its database had to be made again during this visit. */
export function openCopy(name: string, onLost: () => void): Copy {
  let wasOpen = false
  let storedCursor: string | undefined
  const database = withTimeLimits(
    openDatabase(`lines-profile:${name}`, 'documents', (store) => {
      for (const index of ['current', 'unsent']) store.createIndex(index, index)
      storedCursor = undefined
      if (wasOpen) onLost()
    }),
  )
  const run: typeof database.run = (mode, work) =>
    database.run(mode, (store) => ((wasOpen = true), work(store)))

  async function readAll(take: (rows: unknown[]) => void): Promise<void> {
    for (let last = CURSOR; ;) {
      const range = IDBKeyRange.lowerBound(last, true)
      const rows = await run('readonly', (store) => rowsIn(store, range, ROWS_AT_ONCE))
      take(rows)
      if (rows.length < ROWS_AT_ONCE) return
      last = (rows.at(-1) as Row).id
    }
  }

  /** Puts in place of each row what `change` makes of the stored one. */
  function update(store: IDBObjectStore, rows: Row[], change: typeof mergeRows): Promise<Row[]> {
    async function updateOne(row: Row): Promise<Row> {
      const stored: unknown = await answerTo(store.get(row.id))
      const changed = change(isRow(stored) ? stored : undefined, row)
      const { document } = changed
      // The first screen needs no review, and no game that no board resumes.
      const isCurrent = isKind('game', document)
        ? latestOpen([document])
        : !isKind('review', document)
      store.put({ ...changed, ...(isCurrent && { current: 1 }) })
      return changed
    }
    return Promise.all(rows.map(updateOne))
  }

  return {
    async read(part, take) {
      const takeSound = (rows: unknown[]): void => take(rows.filter(isRow))
      if (part === 'all') await readAll(takeSound)
      else takeSound(await run('readonly', (store) => rowsIn(store.index(part))))
    },
    readCursor: () =>
      run('readonly', async (store) => {
        const row = (await answerTo(store.get(CURSOR))) as { cursor?: string } | undefined
        return (storedCursor = row?.cursor)
      }),
    async write(rows, cursor) {
      if (!rows.length && cursor === storedCursor) return []
      const stored = await run('readwrite', (store) => {
        if (cursor !== storedCursor) store.put({ id: CURSOR, cursor })
        return update(store, rows, mergeRows)
      })
      storedCursor = cursor
      return stored
    },
    async markSent(rows) {
      await run('readwrite', (store) => update(store, rows, asSent))
    },
    clear: () => run('readwrite', (store) => void store.clear()),
    close: database.close,
  }
}

/** A row once `sent` has reached the remote. If it has changed since, it is still unsent. */
export function asSent(held: Row | undefined, sent: Row): Row {
  const { id, document } = held ?? sent
  return held && held.unsent !== sent.unsent ? held : { id, document }
}

/** A damaged row costs no other. */
function isRow(value: unknown): value is Row {
  const { id, document } = Object(value) as Partial<Row>
  return !findFault(document) && document!.id === id
}
