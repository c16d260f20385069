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

/** Sends every reply to a question. It is for `@lines/react/coach` alone, where that has no worker. */
export function serve(question: Request, send: (reply: Reply) => void): void {
  const { id } = question
  try {
    for (const answer of answersTo(question, () => performance.now())) send({ id, answer })
  } catch (error) {
    send({ id, error: String(error) })
  }
}

if (typeof WorkerGlobalScope !== 'undefined')
  self.onmessage = ({ data }) => serve(data, (reply) => self.postMessage(reply))
