import type { IDBPDatabase } from 'idb'

/** A database that is opened when it is needed, and again whenever its connection is lost. */
export interface Connection<Schema> {
  run: <T>(work: (database: IDBPDatabase<Schema>) => Promise<T>) => Promise<T>
  close: () => void
}

// In milliseconds. Some browsers never answer, and nothing that the player sees may wait for ever.
const OPEN_TIME = 3000
const WORK_TIME = 15_000

/** Keeps a connection. `onLateAnswer` is called if `open` succeeds after it was given up on. */
export function keepConnection<Schema>(
  open: () => Promise<IDBPDatabase<Schema>>,
  onLateAnswer: () => void,
): Connection<Schema> {
  let opening: Promise<IDBPDatabase<Schema>> | undefined

  function close(): void {
    opening?.then((database) => database.close()).catch(() => undefined)
    opening = undefined
  }

  async function openInTime(): Promise<IDBPDatabase<Schema>> {
    const answer = open()
    try {
      return await within(OPEN_TIME, answer)
    } catch (error) {
      answer.then((database) => database.close()).then(onLateAnswer, () => undefined)
      throw error
    }
  }

  async function runOnce<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    const used = (opening ??= openInTime())
    try {
      return await within(WORK_TIME, work(await used))
    } catch (error) {
      if (opening === used) close()
      throw error
    }
  }

  return {
    close,
    // A phone closes the connection of a page in the background, and only its next use shows that.
    run: (work) =>
      runOnce(work).catch((error: Error) =>
        error.name === 'TimeoutError' ? Promise.reject(error) : runOnce(work),
      ),
  }
}

function within<T>(milliseconds: number, answer: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new DOMException('No answer.', 'TimeoutError'))
    const timer = setTimeout(giveUp, milliseconds)
    answer.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}
