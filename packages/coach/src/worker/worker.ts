// The script of the worker that `@lines/react/coach` starts. Its messages are between those two alone.
import { answersTo, type Answer, type Question } from './answers.js'

export type { Answer, Question, Topics } from './answers.js'

/** A message to the page, with the `id` of its question. An `error` says why it has no answer. */
export type Reply = { id: number; answer: Answer } | { id: number; error: string }

/** A message from the page. */
export type Request = Question & { id: number }

// Declared here, so that the rest of the package compiles with no browser types.
declare const WorkerGlobalScope: unknown
declare const performance: { now: () => number }
declare const self: {
  onmessage: (event: { data: Request }) => void
  postMessage: (reply: Reply) => void
}

/** Works out the replies to a request. It is for `@lines/react/coach` alone, where that has no worker. */
export function* repliesTo(request: Request): Generator<Reply> {
  const id = request?.id
  try {
    for (const answer of answersTo(request, () => performance.now())) yield { id, answer }
  } catch (error) {
    yield { id, error: String(error) }
  }
}

if (typeof WorkerGlobalScope !== 'undefined')
  self.onmessage = ({ data }) => {
    for (const reply of repliesTo(data)) self.postMessage(reply)
  }
