import { bestMove, review, type ReviewedMove, type View } from '@lines/coach'
import type { Game, Move } from '@lines/core'

/** What the page may ask. */
export type Question = { view: View } | { game: Game }

/** A move for a view. For a game, its reviewed moves, some at a time. */
export type Answer = { move: Move | null } | { reviewed: ReviewedMove[] }

/** A message between the page and the worker. An answer carries the `id` of its question. */
export type Numbered<Message> = Message & { id: number }

// Often enough for a smooth progress bar, and seldom enough for a game of many thousand moves.
const REPORT_EVERY = 100

onmessage = ({ data }: MessageEvent<Numbered<Question>>) => {
  const answer = (message: Answer): void => postMessage({ ...message, id: data.id })
  if ('view' in data) return answer({ move: bestMove(data.view) })
  const reviewed: ReviewedMove[] = []
  let reportedAt = performance.now()
  for (const move of review(data.game)) {
    reviewed.push(move)
    if (performance.now() - reportedAt < REPORT_EVERY) continue
    answer({ reviewed: reviewed.splice(0) })
    reportedAt = performance.now()
  }
  answer({ reviewed })
}
