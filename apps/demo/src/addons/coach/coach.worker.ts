import { bestMove, explain, review, type Reason, type ReviewedMove, type View } from '@lines/coach'
import type { Game, Move } from '@lines/core'
import { adviseOn, type Advice } from './advice.js'

/** What the page may ask. */
export type Question =
  { view: View } | { puzzle: Game; solution: readonly Move[] } | { game: Game; from: number }

/** The coach's move, with what it does for certain. */
export interface Suggestion {
  move: Move
  reasons: readonly Reason[]
}

/** A move for a view, and advice for a puzzle. For a game, its reviewed moves, some at a time. */
export type Answer = { suggestion?: Suggestion } | { advice: Advice } | { reviewed: ReviewedMove[] }

/** A message between the page and the worker. An answer carries the `id` of its question. */
export type Numbered<Message> = Message & { id: number }

// Often enough for a smooth progress bar, and seldom enough for a game of many thousand moves.
const REPORT_EVERY = 100

onmessage = ({ data }: MessageEvent<Numbered<Question>>) => {
  const answer = (message: Answer): void => postMessage({ ...message, id: data.id })
  if ('view' in data) return answer({ suggestion: suggest(data.view) })
  if ('puzzle' in data) return answer({ advice: adviseOn(data.puzzle, data.solution) })
  const reviewed: ReviewedMove[] = []
  // The first move is reported at once.
  let reportedAt = -Infinity
  for (const move of review(data.game, { from: data.from })) {
    reviewed.push(move)
    if (performance.now() - reportedAt < REPORT_EVERY) continue
    answer({ reviewed: reviewed.splice(0) })
    reportedAt = performance.now()
  }
  if (reviewed.length) answer({ reviewed })
}

function suggest(view: View): Suggestion | undefined {
  const move = bestMove(view)
  return move ? { move, reasons: explain(view, move) } : undefined
}
