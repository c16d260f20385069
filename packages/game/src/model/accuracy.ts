// How well games were played, from the tallies of their reviews.
import type { Cause } from '@lines/coach'
import { decodeGame } from '@lines/core'
import type { LinesGameResult, LinesReviewTally } from '@lines/react/profile'

/** A review's moves, and its mistakes by their cause. Those with none are under `other`. */
export type Tally = LinesReviewTally

/** For each kind of mistake, the chapter of puzzles that trains it. */
export const chapterFor: Record<Cause, string> = {
  goal: 'mastery',
  points: 'long-lines',
  clears: 'first-lines',
  takesMarks: 'two-steps',
  breaksStones: 'two-steps',
  setUp: 'two-steps',
  odds: 'order',
  builds: 'two-steps',
  frees: 'making-way',
  opens: 'making-way',
  breaks: 'last-ball',
  blocks: 'one-colour',
  seals: 'order',
  outlook: 'order',
}

/** The share of a game's moves that were no mistake, from 0 to 100. */
export function accuracyOf({ moves, mistakes }: Tally): number {
  const count = Object.values(mistakes).reduce((sum, each) => sum + each, 0)
  return Math.round(100 * Math.max(0, 1 - count / Math.max(1, moves)))
}

/** How many moves a whole review of a game judges: all but those of tools. */
export function movesToReview({ rules, record, turns }: LinesGameResult): number {
  const read = /hammers|bombs/.test(rules) && decodeGame(record, { maxMoves: Infinity })
  return read && read.ok ? read.game.moves.filter(({ tool }) => !tool).length : turns
}

/** The cause of most mistakes in some games. Of equal ones, it is the weightier. */
export function commonestIn(tallies: readonly Tally[]): Cause | undefined {
  const countOf = (cause: Cause): number =>
    tallies.reduce((sum, { mistakes }) => sum + (mistakes[cause] ?? 0), 0)
  const causes = Object.keys(chapterFor) as Cause[]
  return causes.filter(countOf).sort((a, b) => countOf(b) - countOf(a))[0]
}

// A smaller change, in points of accuracy, is what two games of one player differ by anyway.
const LEAST_CHANGE = 3

/** How the later half of some accuracies, oldest first, compares with the earlier. It takes two. */
export function trendOf(
  accuracies: readonly number[],
): { way: 'rising' | 'level' | 'falling'; from: number; to: number } | undefined {
  const half = accuracies.length >> 1
  if (!half) return undefined
  const mean = (some: readonly number[]): number =>
    Math.round(some.reduce((sum, each) => sum + each) / half)
  const [from, to] = [mean(accuracies.slice(0, half)), mean(accuracies.slice(-half))]
  const way = Math.abs(to - from) < LEAST_CHANGE ? 'level' : to > from ? 'rising' : 'falling'
  return { way, from, to }
}
