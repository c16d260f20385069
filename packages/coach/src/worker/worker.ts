// The script of the worker that `@lines/react/coach` starts. Its messages are between those two alone.
import { answersTo, type Answer, type Question } from './answers.js'

export type { Answer, Question, Topics } from './answers.js'

/** A message to the page, with the `id` of its question. An `error` says why it has no answer. */
export type Reply = { id: number; answer: Answer } | { id: number; error: string }

// Declared here, so that the rest of the package compiles with no browser types.
declare const self: {
  onmessage: (event: { data: Question & { id: number } }) => void
  postMessage: (reply: Reply) => void
  performance: { now: () => number }
}

self.onmessage = ({ data: question }) => {
  const { id } = question
  try {
    for (const answer of answersTo(question, () => self.performance.now()))
      self.postMessage({ id, answer })
  } catch (error) {
    self.postMessage({ id, error: String(error) })
  }
}
