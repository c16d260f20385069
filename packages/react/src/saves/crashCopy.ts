import type { GameDocument } from '@lines/core/profile'
import { openDatabase, rowsIn, type Database } from '../places/database.js'
import { gameOf, isGameDocument } from '../places/gameDocuments.js'

// Chromium writes local storage to the disk up to a minute late. This is twice that, in milliseconds.
const LATE = 120_000

/** When a key was first and last written. */
export interface Stamps {
  readonly createdAt: number
  readonly revision: number
}

interface Row {
  id: string
  document: GameDocument
  revision: number
  /**
   * Set while the key is so new that a crash may take all of it. It is unset as the page is left,
   * and from then on a missing key means that the host has removed it.
   */
  isOnlyCopy?: boolean
}

/** A second copy of the latest moves under a key. It never throws, and local storage alone reports trouble. */
export interface CrashCopy {
  /** The games that were saved after local storage, as it was found, was last written: the oldest first. */
  lostSince: (found: Stamps | undefined) => Promise<GameDocument[]>
  /** Stores a game under its name, or with no game removes that name. */
  write: (id: string, document: GameDocument | undefined, stamps: Stamps) => void
  /** Holds the database open, and notes when the page is left without a crash, until it is undone. */
  connect: (page?: Window | null) => () => void
}

/** Opens the copy in IndexedDB, which has each write on the disk at once. */
export function openCrashCopy(key: string): CrashCopy {
  const database = openDatabase(`lines-save:${key}`, 'documents')
  const onlyCopies = new Map<string, Row>()
  let isConnected = false

  // A browser never collects an open database, so one that no board holds is closed after each use.
  const run: Database['run'] = (mode, work) =>
    database.run(mode, work).finally(() => isConnected || database.close())

  function store(id: string, row?: Row): void {
    onlyCopies.delete(id)
    if (row?.isOnlyCopy) onlyCopies.set(id, row)
    run('readwrite', (rows) => {
      if (row) rows.put(row)
      else rows.delete(id)
      // A page that is closing does not wait for a transaction to end by itself.
      rows.transaction.commit()
    }).catch(() => undefined)
  }

  return {
    async lostSince(found) {
      const stored = (await run('readonly', rowsIn).catch(() => [])) as Row[]
      const rows = stored.filter(({ revision }) => Number.isFinite(revision))
      const isLost = (row: Row): unknown => (found ? row.revision > found.revision : row.isOnlyCopy)
      for (const { id, revision } of rows.filter((row) => !isLost(row)))
        if (!found || revision < found.revision - LATE) store(id)
      const lost = rows
        .filter(isLost)
        .filter(({ document }) => isGameDocument(document) && document.branches.every(gameOf))
      return lost.sort((a, b) => a.revision - b.revision).map(({ document }) => document)
    },
    write: (id, document, { createdAt, revision }) =>
      store(id, document && { id, document, revision, isOnlyCopy: revision < createdAt + LATE }),
    connect(page) {
      const leave = (): void =>
        onlyCopies.forEach((row) => store(row.id, { ...row, isOnlyCopy: false }))
      isConnected = true
      page?.addEventListener('pagehide', leave)
      return () => {
        isConnected = false
        page?.removeEventListener('pagehide', leave)
        leave()
        database.close()
      }
    },
  }
}
