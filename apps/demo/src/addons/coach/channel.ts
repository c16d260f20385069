import type { Answer, Numbered, Question } from './coach.worker.js'

/** Questions to one worker, which starts with the first of them. */
export interface Channel {
  /**
   * Passes each answer to `listener`, until the function that it returns is called. If the worker
   * fails, the listener gets `undefined`, and the next question starts another.
   */
  ask: (question: Question, listener: (answer?: Answer) => void) => () => void
  /** Stops the worker, even in the middle of its work. */
  close: () => void
}

/** Opens a channel. `onError` is told when its worker cannot start, or breaks. */
export function openChannel(startWorker: () => Promise<Worker>, onError: () => void): Channel {
  const listeners = new Map<number, (answer?: Answer) => void>()
  let lastId = 0
  let starting: Promise<Worker | undefined> | undefined

  async function start(): Promise<Worker> {
    const worker = await startWorker()
    worker.onmessage = ({ data }: MessageEvent<Numbered<Answer>>) => listeners.get(data.id)?.(data)
    worker.onerror = fail
    return worker
  }

  function fail(): undefined {
    const waiting = [...listeners.values()]
    close()
    onError()
    for (const listener of waiting) listener()
  }

  function close(): void {
    void starting?.then((worker) => worker?.terminate())
    starting = undefined
    listeners.clear()
  }

  return {
    close,
    ask(question, listener) {
      const id = ++lastId
      listeners.set(id, listener)
      starting ??= start().catch(fail)
      void starting.then((worker) => listeners.has(id) && worker?.postMessage({ ...question, id }))
      return () => listeners.delete(id)
    },
  }
}
