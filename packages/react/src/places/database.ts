import { unlessItFails, within } from './failures.js'

/** One store of an IndexedDB database. It is opened when it is needed, and again if it was closed. */
export interface Database {
  /** Runs `work` in one transaction, and resolves when any change is on the disk. */
  run: <T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Promise<T> | T) => Promise<T>
  /** Closes it once the work that has begun is done. */
  close: () => void
}

/** A list sorts after every number, so `[name, END]` comes after all the keys `[name, number]`. */
export const END: IDBValidKey = []

/** Opens a store of rows that have an `id`. `onCreate` gets the store whenever it is made anew. */
export function openDatabase(
  name: string,
  storeName: string,
  onCreate?: (store: IDBObjectStore) => void,
): Database {
  let opening: Promise<IDBDatabase> | undefined

  async function open(): Promise<IDBDatabase> {
    const request = indexedDB.open(name, 1)
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore(storeName, { keyPath: 'id' })
      onCreate?.(store)
    }
    const connection = await answerTo(request)
    // Another tab must be able to upgrade or delete it.
    connection.onversionchange = () => connection.close()
    return connection
  }

  function close(): void {
    opening?.then((connection) => connection.close()).catch(() => undefined)
    opening = undefined
  }

  const runOnce: Database['run'] = async (mode, work) => {
    const connection = await (opening ??= open())
    const transaction = connection.transaction(storeName, mode, { durability: 'strict' })
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve
      transaction.onabort = () => reject(transaction.error!)
    })
    try {
      return (await Promise.all([done, work(transaction.objectStore(storeName))]))[1]
    } catch (error) {
      // Half of a write must not land.
      done.catch(() => undefined)
      unlessItFails(() => transaction.abort())
      throw error
    }
  }

  return {
    close,
    // A phone closes the connection of a page in the background, and only its next use shows that.
    run: (mode, work) => runOnce(mode, work).catch(() => (close(), runOnce(mode, work))),
  }
}

/** A database that is given 3 s to open and 15 s to answer, for some browsers never do. */
export function withTimeLimits({ run, close }: Database): Database {
  let hasOpened = false
  return {
    close,
    run: (mode, work) =>
      within(
        hasOpened ? 15 : 3,
        run(mode, (store) => ((hasOpened = true), work(store))),
      ),
  }
}

/** What a request to a database gives. */
export function answerTo<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result)
    request.onerror = () => reject(request.error!)
  })
}

/** Every row of a store or an index, or up to `count` of those in a range. None is trusted yet. */
export function rowsIn(
  source: IDBObjectStore | IDBIndex,
  range?: IDBKeyRange,
  count?: number,
): Promise<unknown[]> {
  return answerTo(source.getAll(range, count))
}
