import type { Cause, ReviewedMove, Verdict } from '@lines/coach'
import { goodReason } from '@lines/react/coach'
import { accuracyOf, commonestIn, type Tally } from '../model/accuracy.js'

/** What a review comes to. */
export interface Summary {
  counts: Record<Verdict, number>
  /** How well it was played, by the share of costly moves. */
  grade: 'great' | 'fair' | 'rough'
  tally: Tally
  accuracy: number
  /** The slips and blunders, the costliest first. */
  costly: ReviewedMove[]
  /** The first few of those, each with another answer. */
  lessons: ReviewedMove[]
  /** The good move that did the most, if any did something. */
  finest?: ReviewedMove
  /** The commonest cause, with its mistakes. */
  habit?: { cause: Cause; moves: ReviewedMove[] }
}

const LESSONS = 5

/** Whether a move is a slip or a blunder. */
export function isCostly({ verdict }: ReviewedMove): boolean {
  return verdict === 'slip' || verdict === 'blunder'
}

/** Sums up the moves that have been reviewed. */
export function summarize(moves: readonly ReviewedMove[]): Summary {
  const counts = { best: 0, good: 0, slip: 0, blunder: 0 }
  for (const { verdict } of moves) counts[verdict]++
  const costly = moves.filter(isCostly).sort((a, b) => b.loss - a.loss)
  const mistakes: Record<string, number> = {}
  for (const { cause = 'other' } of costly) mistakes[cause] = (mistakes[cause] ?? 0) + 1
  const tally = { moves: moves.length, mistakes }
  const cause = commonestIn([tally])
  const share = (counts.slip + 2 * counts.blunder) / Math.max(1, moves.length)
  const [finest] = moves.filter(meritOf).sort((a, b) => meritOf(b) - meritOf(a))
  return {
    ...{ counts, costly, finest, tally },
    accuracy: accuracyOf(tally),
    grade: share < 0.1 ? 'great' : share < 0.35 ? 'fair' : 'rough',
    lessons: lessonsOf(costly),
    habit: cause && { cause, moves: costly.filter((move) => move.cause === cause) },
  }
}

/** A clear beats any other good move, and of equal ones that on the harder board is the finer. */
function meritOf(move: ReviewedMove): number {
  const reason = goodReason(move.reasons)
  if (!reason || isCostly(move)) return 0
  const size = reason.type === 'opens' ? 1 : reason.cells.length
  return (reason.type === 'clears' ? 1000 : 0) + size + move.danger / 101
}

/** A chance that was missed on several turns is one lesson. */
function lessonsOf(costly: readonly ReviewedMove[]): ReviewedMove[] {
  const byAnswer = new Map<string, ReviewedMove>()
  for (const move of costly) {
    const answer = `${move.best.from} ${move.best.to}`
    if (byAnswer.size < LESSONS && !byAnswer.has(answer)) byAnswer.set(answer, move)
  }
  return [...byAnswer.values()]
}
