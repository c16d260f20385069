import type { Question, Reply, Topics } from '@lines/coach/worker'
import { refusedFor, type CoachError } from './errors.js'
import { runWorker, type StartWorker } from './startWorker.js'

/** Questions to one worker, which starts with the first of them. */
export interface Channel {
  /**
   * Passes each answer to `listener`, until the function that it returns is called. After a failure
   * or `close` the listener gets `undefined`, and the next question starts another worker.
   */
  ask: <T extends keyof Topics>(
    question: Question & { topic: T },
    listener: (answer?: Topics[T]['answer']) => void,
  ) => () => void
  /** Stops the worker, even in the middle of its work. */
  close: () => void
}

/** Opens a channel. `onError` is told of each failure before any listener is. */
export function openChannel(start: StartWorker, onError: (error: CoachError) => void): Channel {
  const listeners = new Map<number, (answer?: Topics[keyof Topics]['answer']) => void>()
  let lastId = 0
  let running: { worker: Promise<Worker | undefined>; stop: () => void } | undefined

  function run(): NonNullable<typeof running> {
    const life = new AbortController()
    const worker = runWorker(start, life.signal, close).then((started) => {
      if (started) started.onmessage = ({ data }: MessageEvent<Reply>) => receive(data)
      return started
    })
    return { worker, stop: () => life.abort() }
  }

  function receive(reply: Reply): void {
    const listener = listeners.get(reply.id)
    if (!listener) return
    if ('answer' in reply) return listener(reply.answer)
    listeners.delete(reply.id)
    onError(refusedFor(reply.error))
    listener()
  }

  function close(error?: CoachError): void {
    const waiting = [...listeners.values()]
    listeners.clear()
    running?.stop()
    running = undefined
    if (error) onError(error)
    for (const listener of waiting) listener()
  }

  return {
    close: () => close(),
    ask(question, listener) {
      const id = ++lastId
      listeners.set(id, listener)
      running ??= run()
      running.worker
        .then((worker) => listeners.has(id) && worker?.postMessage({ ...question, id }))
        // A value such as a proxy cannot be sent.
        .catch((error) => receive({ id, error: String(error) }))
      return () => listeners.delete(id)
    },
  }
}
