/** A problem with storage. Play goes on. */
export interface LinesError {
  readonly code: 'storage-denied' | 'storage-full' | 'save-damaged' | 'save-newer'
  readonly message: string
}

/** Errors that the host has not been told about yet. */
export interface ErrorQueue {
  add: (error: LinesError) => void
  /** Reports each waiting error, and empties the queue. */
  flush: () => void
}

/**
 * Holds errors back until the store has finished a change, because a host may call the store's
 * actions from inside `onError`.
 */
export function createErrorQueue(report: (error: LinesError) => void): ErrorQueue {
  const waiting: LinesError[] = []
  return {
    add(error) {
      waiting.push(error)
    },
    flush() {
      for (const error of waiting.splice(0)) report(error)
    },
  }
}
