import type { ReviewedMove } from '@lines/coach'
import type { Game, Move, Position } from '@lines/core'
import { notify } from '../../state/notices.js'
import type { Answer, Question } from './coach.worker.js'

// Moves share one worker, which answers in the order that it was asked.
let mover: Promise<Worker> | undefined
const waiting: ((move: Move | null) => void)[] = []

/** The coach's move, or `null` if there is none or the coach cannot start. It is sent only what a player sees. */
export function askMove({ rules, board, next, level, movesLeft }: Position): Promise<Move | null> {
  mover ??= startWorker(
    (answer) => 'move' in answer && waiting.shift()?.(answer.move),
    () => {
      mover = undefined
      for (const resolve of waiting.splice(0)) resolve(null)
    },
  )
  send(mover, { view: { rules, board, next, level, movesLeft } })
  return new Promise((resolve) => waiting.push(resolve))
}

/** Reviews a game in a worker of its own, which lives until the function that it returns is called. */
export function askReview(game: Game, onMoves: (moves: ReviewedMove[]) => void): () => void {
  let stopped = false
  function stop(): void {
    stopped = true
    reviewer.then((worker) => worker.terminate()).catch(() => undefined)
  }
  const reviewer = startWorker((answer) => {
    if (!stopped && 'reviewed' in answer) onMoves(answer.reviewed)
  }, stop)
  send(reviewer, { game })
  return stop
}

async function startWorker(
  onAnswer: (answer: Answer) => void,
  onFailure: () => void,
): Promise<Worker> {
  function fail(): void {
    notify({ text: (words) => words.coachFailed })
    onFailure()
  }
  try {
    // Inline, because a page that was opened from disk may not start a worker from a file.
    const worker = new (await import('./coach.worker.js?worker&inline')).default()
    worker.onmessage = ({ data }: MessageEvent<Answer>) => onAnswer(data)
    worker.onerror = () => {
      worker.terminate()
      fail()
    }
    return worker
  } catch (error) {
    fail()
    throw error
  }
}

/** A worker that fails to start has already said so. */
function send(worker: Promise<Worker>, question: Question): void {
  worker.then((started) => started.postMessage(question)).catch(() => undefined)
}
