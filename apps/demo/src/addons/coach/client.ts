import type { ReviewedMove, View } from '@lines/coach'
import type { Game, Move } from '@lines/core'
import type { Advice } from './advice.js'
import { openChannel } from './channel.js'
import type { Suggestion } from './coach.worker.js'

/** The coach, at work off the main thread. Each method returns a function that cancels it. */
export interface CoachClient {
  /** Asks for a move. There is none if the game is over, or if the coach cannot start. */
  askMove: (view: View, onMove: (suggestion?: Suggestion) => void) => () => void
  /** Asks how to go on in a puzzle. There is no answer if the coach cannot start. */
  askAdvice: (
    puzzle: Game,
    solution: readonly Move[],
    onAdvice: (advice: Advice) => void,
  ) => () => void
  /** Reviews a game `from` a move's number on, and passes on some moves at a time, or none if it fails. */
  askReview: (game: Game, from: number, onMoves: (moves?: ReviewedMove[]) => void) => () => void
}

/** What a client needs from its host. */
export interface CoachClientOptions {
  /** Called when the coach cannot start, or breaks. The next question tries again. */
  onError: () => void
  startWorker?: () => Promise<Worker>
}

/** Creates a client. The coach itself loads with the first question. */
export function createCoachClient({
  onError,
  startWorker = startInlineWorker,
}: CoachClientOptions): CoachClient {
  const moves = openChannel(startWorker, onError)
  return {
    askMove({ rules, board, next, level, movesLeft, turn, score, over, secondsLeft }, onMove) {
      // The coach is sent only what a player sees.
      const view = { rules, board, next, level, movesLeft, turn, score, over, secondsLeft }
      const cancel = moves.ask({ view }, (answer) => {
        cancel()
        onMove(answer && 'suggestion' in answer ? answer.suggestion : undefined)
      })
      return cancel
    },
    askAdvice: (puzzle, solution, onAdvice) =>
      moves.ask(
        { puzzle, solution },
        (answer) => answer && 'advice' in answer && onAdvice(answer.advice),
      ),
    askReview(game, from, onMoves) {
      // A review is long, so it gets a worker of its own that can be stopped at any moment.
      const reviews = openChannel(startWorker, onError)
      reviews.ask({ game, from }, (answer) =>
        onMoves(answer && 'reviewed' in answer ? answer.reviewed : undefined),
      )
      return reviews.close
    },
  }
}

// Inline, because a page that was opened from disk may not start a worker from a file.
async function startInlineWorker(): Promise<Worker> {
  return new (await import('./coach.worker.js?worker&inline')).default()
}
