import type { Reason, ReviewedMove, Verdict } from '@lines/coach'
import { goodReason } from '@lines/react/coach'

/** What a review comes to. */
export interface Summary {
  counts: Record<Verdict, number>
  /** How well it was played, by the share of costly moves. */
  grade: 'great' | 'fair' | 'rough'
  /** The slips and blunders, the costliest first. */
  costly: ReviewedMove[]
  /** The few of those that teach most: each has another answer, and those with a reason come first. */
  lessons: ReviewedMove[]
  /** The good move that did the most, if any did something. */
  finest?: ReviewedMove
  /** The commonest mistake: a bad reason that was played, or a good one that was missed. */
  habit?: { type: Reason['type']; moves: ReviewedMove[] }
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
  const share = (counts.slip + 2 * counts.blunder) / Math.max(1, moves.length)
  const [finest] = moves.filter(meritOf).sort((a, b) => meritOf(b) - meritOf(a))
  return {
    ...{ counts, costly, finest },
    grade: share < 0.1 ? 'great' : share < 0.35 ? 'fair' : 'rough',
    lessons: lessonsOf(costly),
    habit: habitOf(costly),
  }
}

/** A clear beats any other good move, and of equal ones that on the harder board is the finer. */
function meritOf(move: ReviewedMove): number {
  const reason = goodReason(move.reasons)
  if (!reason || isCostly(move)) return 0
  const size = reason.type === 'opens' ? 1 : reason.cells.length
  return (reason.type === 'clears' ? 1000 : 0) + size + move.danger / 101
}

function lessonsOf(costly: readonly ReviewedMove[]): ReviewedMove[] {
  const hasReason = ({ harm, gain }: ReviewedMove): boolean => Boolean(harm ?? gain)
  const lessons: ReviewedMove[] = []
  for (const move of [...costly.filter(hasReason), ...costly]) {
    if (lessons.length === LESSONS) break
    // A chance that was missed on several turns is one lesson.
    const { from, to } = move.best
    if (!lessons.some(({ best }) => best.from === from && best.to === to)) lessons.push(move)
  }
  return lessons
}

function habitOf(costly: readonly ReviewedMove[]): Summary['habit'] {
  const byType = new Map<Reason['type'], ReviewedMove[]>()
  for (const move of costly) {
    const { harm, gain } = move
    for (const { type } of [harm, gain].flatMap((reason) => reason ?? [])) {
      if (!byType.has(type)) byType.set(type, [])
      byType.get(type)!.push(move)
    }
  }
  // Of equally common ones, the first is that of the costliest move.
  const [commonest] = [...byType].sort(([, a], [, b]) => b.length - a.length)
  return commonest && { type: commonest[0], moves: commonest[1] }
}
