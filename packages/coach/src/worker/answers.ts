import type { Game, Move } from '@lines/core'
import type { View } from '../board/state.js'
import { hint, type Hint } from '../hint.js'
import { review, type ReviewedMove } from '../review.js'
import { solve } from '../solve.js'
import { checkedGame, checkedView } from './checks.js'

/** What a page may ask, and what it gets back. A review comes some moves at a time. */
export interface Topics {
  hint: { question: { view: View }; answer: Hint | undefined }
  solve: { question: { view: View }; answer: ReturnType<typeof solve> }
  review: {
    question: { game: Game; from: number; instead?: Move | undefined }
    answer: ReviewedMove[]
  }
}

/** A question with its topic. */
export type Question = { [T in keyof Topics]: { topic: T } & Topics[T]['question'] }[keyof Topics]

/** An answer on any topic. */
export type Answer = Topics[keyof Topics]['answer']

// In milliseconds: often enough for a smooth progress bar, and seldom enough for a very long game.
const REPORT_EVERY = 100

/** Works out the answers to a question. `now` gives the time in milliseconds. */
export function* answersTo(question: Question, now: () => number): Generator<Answer> {
  switch (question?.topic) {
    case 'hint':
      yield hint(checkedView(question.view))
      return
    case 'solve':
      yield solve(checkedView(question.view))
      return
    case 'review':
      yield* inBatches(review(checkedGame(question.game), question), now)
      return
    default:
      throw new RangeError('This version of @lines/coach does not know the question. Update it.')
  }
}

function* inBatches<T>(items: Iterable<T>, now: () => number): Generator<T[]> {
  const batch: T[] = []
  // The first one is reported at once.
  let reportedAt = -Infinity
  for (const item of items) {
    batch.push(item)
    if (now() - reportedAt < REPORT_EVERY) continue
    yield batch.splice(0)
    reportedAt = now()
  }
  // A question gets an answer even if it has no item, as that about a tool's turn has not.
  if (batch.length || reportedAt === -Infinity) yield batch
}
