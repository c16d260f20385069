import type { Answer, Question, Reply, Request, Topics } from '@lines/coach/worker'
import { refusedFor, type CoachError } from './errors.js'
import { runWorker, type StartWorker } from './startWorker.js'

/** Questions to one worker, which starts with the first of them and is given one at a time. */
export interface Channel {
  /**
   * Passes each answer to `listener`, which returns true if it waits for more. After a failure or
   * `close` the listener gets `undefined`, and the next question starts another worker. The function
   * that is returned cancels the question, and stops any work on it.
   */
  ask: <T extends keyof Topics>(
    question: Question & { topic: T },
    listener: (answer?: Topics[T]['answer']) => unknown,
  ) => () => void
  /** Stops the worker, even in the middle of its work. */
  close: () => void
}

interface Asked {
  request: Request
  listener: (answer?: Answer) => unknown
  isSent?: boolean
}

/** Opens a channel. `onError` is told of each failure before any listener is. */
export function openChannel(start: StartWorker, onError: (error: CoachError) => void): Channel {
  // Questions wait here and not in the worker, which could not be told to drop one while it works.
  let queue: Asked[] = []
  let lastId = 0
  let running: { worker: Promise<Worker | undefined>; stop: () => void } | undefined

  function run(): NonNullable<typeof running> {
    const life = new AbortController()
    const worker = runWorker(start, life.signal, close).then((started) => {
      if (started) started.onmessage = ({ data }: MessageEvent<Reply | null>) => receive(data)
      return started
    })
    return { worker, stop: () => life.abort() }
  }

  function stop(): void {
    running?.stop()
    running = undefined
  }

  function sendFirst(): void {
    const [asked] = queue
    if (!asked) return
    running ??= run()
    running.worker
      .then((worker) => {
        if (!worker || asked !== queue[0] || asked.isSent) return
        asked.isSent = true
        worker.postMessage(asked.request)
      })
      // A value such as a proxy cannot be sent.
      .catch((error) => receive({ id: asked.request.id, error: String(error) }))
  }

  function remove(asked: Asked): void {
    queue = queue.filter((other) => other !== asked)
    sendFirst()
  }

  function receive(reply: Reply | null): void {
    const [asked] = queue
    if (!asked || asked.request.id !== reply?.id) return
    if ('answer' in reply) {
      if (!asked.listener(reply.answer)) remove(asked)
      return
    }
    remove(asked)
    onError(refusedFor(reply.error))
    asked.listener()
  }

  function close(error?: CoachError): void {
    const waiting = queue.splice(0)
    stop()
    if (error) onError(error)
    for (const { listener } of waiting) listener()
  }

  return {
    close: () => close(),
    ask(question, listener) {
      const asked: Asked = { request: { ...question, id: ++lastId }, listener }
      queue.push(asked)
      sendFirst()
      return () => {
        if (asked === queue[0] && asked.isSent) stop()
        remove(asked)
      }
    },
  }
}
