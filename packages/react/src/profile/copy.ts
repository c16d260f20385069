import { findFault, isKind, isSame, mergeDocument, type LinesDocument } from '@lines/core/profile'
import { answerTo, END, openDatabase, rowsIn, withTimeLimits } from '../places/database.js'
import { latestOpen } from '../places/gameDocuments.js'
import { resultsIn } from './savedGames.js'

/** A document as a device holds it. */
export interface Row {
  readonly id: string
  readonly document: LinesDocument
  /** Set while the remote may lack some of it. Each change draws a new number, and a push unsets only its own. */
  readonly unsent?: number
}

/** A row with the keys by which a first screen finds it. */
interface StoredRow extends Row {
  readonly current?: 1
  /** Sorts as a scoreboard does, so that the best results are read without the rest. */
  readonly rank?: [rules: string, negatedScore: number, date: number]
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
// As many as a scoreboard shows.
const LEADERS = 10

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
      for (const index of ['current', 'rank', 'unsent']) store.createIndex(index, index)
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
      store.put(withKeys(changed))
      return changed
    }
    return Promise.all(rows.map(updateOne))
  }

  return {
    async read(part, take) {
      const takeSound = (rows: unknown[]): void => take(rows.filter(isRow))
      if (part === 'all') await readAll(takeSound)
      else if (part === 'current') takeSound(await run('readonly', firstRowsIn))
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

/** A row as the database holds it. */
export function withKeys(row: Row): StoredRow {
  const { document } = row
  // The first screen needs no review, and no game that no board resumes.
  if (!isKind('game', document)) return isKind('review', document) ? row : { ...row, current: 1 }
  const [best] = resultsIn(document)
    .filter(({ deleted }) => !deleted)
    .sort((a, b) => b.score - a.score)
  return {
    ...row,
    ...(latestOpen([document]) && { current: 1 }),
    ...(best && { rank: [best.rules, -best.score, best.date] }),
  }
}

/** The current rows, and the leaders of each set of rules. */
async function firstRowsIn(store: IDBObjectStore): Promise<unknown[]> {
  const rows = await rowsIn(store.index('current'))
  for (let rules = ''; ;) {
    const leaders = await rowsIn(store.index('rank'), IDBKeyRange.lowerBound([rules, END]), LEADERS)
    const next = (leaders[0] as StoredRow | undefined)?.rank![0]
    if (!next || next <= rules) return rows
    rows.push(...leaders)
    rules = next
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
