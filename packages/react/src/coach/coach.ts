import { startThread } from '#coach-thread'
import type { Hint, ReviewedMove, solve, View } from '@lines/coach'
import type { Question, Topics } from '@lines/coach/worker'
import type { Game, Move, PublicPosition } from '@lines/core'
import { publicPosition } from '@lines/core/kernel'
import { callHost } from '../callbacks.js'
import { openChannel, type Channel } from './channel.js'
import type { CoachError } from './errors.js'
import { createReview, type Review } from './review.js'

/** The coach, at work off the main thread. No promise rejects: a failed or cancelled one gives `undefined`. */
export interface Coach {
  /** The coach's move. There is none if the game is over. */
  readonly hint: (view: View, options?: AskOptions) => Promise<Hint | undefined>
  /** The coach's view of the move that led to a game's position. There is none before the first. */
  readonly judge: (game: Game, options?: JudgeOptions) => Promise<ReviewedMove | undefined>
  /** A shortest way to a puzzle's goal, or why there is none. */
  readonly solve: (
    view: View,
    options?: AskOptions,
  ) => Promise<ReturnType<typeof solve> | undefined>
  /** The store behind `useReview`. The latest four are remembered, so a review outlives its page. */
  readonly review: (game: Game) => Review
  /** Stops every worker, and with them every question and review. The next question starts anew. */
  readonly close: () => void
}

/** How a coach starts, and who is told if it cannot. */
export interface CoachOptions {
  /** Called when the coach cannot answer. Without it, the error goes to the console. */
  onError?: ((error: CoachError) => void) | undefined
  /** Starts a new worker that runs `@lines/coach/worker`, where the bundler's own file will not do. */
  startWorker?: (() => Worker | Promise<Worker>) | undefined
}

/** What any one question takes. */
export interface AskOptions {
  /** Cancels the question, and stops any work on it. */
  signal?: AbortSignal | undefined
}

/** What `judge` takes. */
export interface JudgeOptions extends AskOptions {
  /** A move to judge in place of the one that was played. */
  instead?: Move | undefined
}

const REVIEWS_KEPT = 4

/** Creates a coach. Its worker loads with the first question, so a server may call this. */
export function createCoach({
  onError = ({ message }) => console.error(message),
  startWorker = startThread,
}: CoachOptions = {}): Coach {
  const open = (): Channel => openChannel(startWorker, (error) => callHost(onError, error))
  const shared = open()
  const reviews = new Map<string, Review>()
  const reviewsAtWork = new Set<() => void>()

  function ask<T extends keyof Topics>(
    question: Question & { topic: T },
    { signal }: AskOptions = {},
  ): Promise<Topics[T]['answer'] | undefined> {
    return new Promise((resolve) => {
      if (signal?.aborted) return resolve(undefined)
      const cancel = shared.ask<T>(question, settle)
      const giveUp = (): void => (cancel(), settle())
      signal?.addEventListener('abort', giveUp)
      function settle(answer?: Topics[T]['answer']): void {
        signal?.removeEventListener('abort', giveUp)
        resolve(answer)
      }
    })
  }

  function startReview(game: Game): Review {
    const { turn } = game.position
    // A public game has no moves, and is refused by the worker, with the reason.
    const toolTurns = game.moves?.slice(0, turn).filter(({ tool }) => tool).length ?? 0
    const review = createReview(turn - toolTurns, (from, onMoves) => {
      // A review is long, so it gets a worker of its own, and no hint waits for it.
      const channel = open()
      const cancel = channel.ask({ topic: 'review', game, from }, (moves) => {
        onMoves(moves)
        return true
      })
      const stop = (): void => review.getState().stop()
      reviewsAtWork.add(stop)
      return () => {
        reviewsAtWork.delete(stop)
        cancel()
        channel.close()
      }
    })
    return review
  }

  return {
    hint: (view, options) => ask({ topic: 'hint', view: visiblePartOf(view) }, options),
    solve: (view, options) => ask({ topic: 'solve', view: visiblePartOf(view) }, options),
    async judge(game, options) {
      // What is no game is refused by the worker, with the reason.
      const from = game?.position?.turn
      const question = { topic: 'review', game, from, instead: options?.instead } as const
      return from === 0 ? undefined : (await ask(question, options))?.[0]
    },
    review(game) {
      const { start, moves, position } = game
      const key = JSON.stringify([start, moves?.slice(0, position.turn), position.outcome])
      const review = reviews.get(key) ?? startReview(game)
      // A map keeps its order of entry, so its first key is the one that was used longest ago.
      reviews.delete(key)
      reviews.set(key, review)
      if (reviews.size > REVIEWS_KEPT) reviews.delete(reviews.keys().next().value!)
      return review
    },
    close() {
      for (const stop of [...reviewsAtWork]) stop()
      shared.close()
    },
  }
}

/** A hint or a solution is worked out from what a player sees, so the seed is not even sent. */
function visiblePartOf(view: View): View {
  // What is no view is refused by the worker, with the reason.
  return { ...publicPosition(Object(view) as PublicPosition), secondsLeft: view?.secondsLeft }
}
