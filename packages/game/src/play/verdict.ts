// What an ending says of a game, and what it offers next.
import { formatRules, legalMoves, type Position } from '@lines/core'
import type { LinesGameResult } from '@lines/react/profile'
import type { Words } from '../locales/en.js'
import type { Mode } from '../model/modes.js'
import type { Offer } from '../model/offer.js'
import { sourceOf, sourceOfMode } from '../model/results.js'

/** A player's other games of one kind. */
export interface Form {
  /** How many were finished. */
  games: number
  best: number
  average: number
}

/** Something to do after a game. `today` is today's Daily, and `puzzle` the daily puzzle. */
export type Step = 'again' | 'review' | 'share' | 'lesson' | 'today' | 'puzzle' | 'journey'

/** A game that has ended, with all that the next step depends on. */
export interface Ended {
  mode: Pick<Mode, 'day' | 'target'>
  position: Pick<Position, 'score' | 'outcome'>
  /** It is left out for a game that does not count. */
  form?: Form
  offer: Pick<Offer, 'has'>
  /** Whether it is the Daily of a past day, or today's with the daily puzzle still to solve. */
  waiting?: 'today' | 'puzzle'
}

/** Why a game ended. */
export function reasonOf(position: Position, words: Words): string {
  const { outcome = 'full', board, rules } = position
  if (outcome === 'full') return words.boardFull
  // `expire` can end a game that has no clock.
  if (outcome === 'time' && !rules.seconds) return words.board.gameOver
  if (outcome !== 'stuck') return words.board.ended(outcome)
  if (!board.some(Boolean)) return words.board.emptied
  return legalMoves(position).length ? words.board.ended(outcome) : words.board.noMoves
}

/** How a finished game did against the score that a challenge set. */
export function challengeVerdict(score: number, target: number, words: Words): string {
  if (score === target) return words.tie
  return score > target ? words.beaten : words.shortOf(target - score, target)
}

/** The games that a try is compared with: the mode's others, or the other tries at a challenge. Those of 0 points count. */
export function formOf(mode: Mode, results: readonly LinesGameResult[], except: string): Form {
  const rules = formatRules(mode.rules)
  const isAlike = (result: LinesGameResult): boolean =>
    mode.target === undefined ? sourceOf(result) === sourceOfMode(mode) : result.mode === mode.path
  const scores = results
    .filter((result) => result.rules === rules && isAlike(result))
    .flatMap(({ score, deleted, documentId }) => (deleted || documentId === except ? [] : score))
  return {
    games: scores.length,
    best: scores.reduce((a, b) => Math.max(a, b), 0),
    average: Math.round(scores.reduce((a, b) => a + b, 0) / scores.length) || 0,
  }
}

/** How a score compares with a player's form, in a sentence or two. */
export function compare(score: number, { games, best, average }: Form, words: Words): string {
  const { compared } = words
  if (!best) return !score ? compared.nothing : games ? compared.firstPoints : compared.first
  if (score > best) return compared.better(score - best)
  if (score === best) return compared.level
  // The average of one game is that game.
  if (games < 2) return compared.best(best)
  return score > average ? compared.above(average, best) : compared.usual(average, best)
}

/** What an ending offers: the one best thing to do, and then at most two others. */
export function nextSteps(ended: Ended): Step[] {
  const { mode, position, offer } = ended
  // A day has one result, so its ending leads elsewhere. Another try is a button under the board.
  const others: Step[] = mode.day ? ['share', 'review', 'journey'] : ['again', 'review', 'share']
  const isOffered = (step: Step): boolean =>
    step === 'share'
      ? position.score > 0 || mode.day !== undefined
      : step === 'again' || step === 'today' || offer.has(step)
  return [...new Set([...wishesOf(ended), ...others])].filter(isOffered).slice(0, 3)
}

/** The steps that suit a game, the best first. The host may have left any of them out. */
function wishesOf({ mode, position: { score, outcome }, form, waiting }: Ended): Step[] {
  if (waiting === 'today') return ['today']
  const hasNeverScored = form && !score && !form.best
  if (mode.day) return hasNeverScored ? ['share', 'lesson'] : ['share', waiting ?? 'journey']
  if (hasNeverScored) return ['lesson']
  if (mode.target !== undefined) return score > mode.target ? ['share'] : []
  if (!form?.best) return []
  if (score > form.best) return ['share']
  // A board that filled up early has mistakes to learn from. A short game is better just played again.
  return outcome === 'full' && score < form.average ? ['review'] : []
}
