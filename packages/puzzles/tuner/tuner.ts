import { formatMove } from '@lines/core'
import type { Draft } from '../src/journey/drafts.js'
import type { Tuning } from '../src/journey/stage.js'
import { teaches } from './lessons.js'
import { playTries, turnsToWin, winRate, type Try } from './tries.js'

/** How much the tuner plays: a few tries at many seeds, and then many tries at the finalists. */
export interface Effort {
  readonly seeds: number
  readonly roughTries: number
  readonly finalists: number
  readonly tries: number
}

/** What the bot's tries say of a seed. */
interface Trial {
  readonly seed: string
  /** The turn limit that brings the win rate nearest the target. */
  readonly limit: number
  /** The turns that a tenth of the tries win within. */
  readonly three: number
  readonly quickest: Try
  /** Points off the target, and more for each turn that crowds the stars or makes a win too quick. */
  readonly fault: number
}

const FULL: Effort = { seeds: 40, roughTries: 50, finalists: 8, tries: 1000 }
const MOST_SEEDS = 100_000

// In turns. A chapter's first stage is a lesson, and shorter than the rest.
const LESSON = { leastThree: 6, leastLimit: 10, mostLimit: 16 }
const USUAL = { leastThree: 9, leastLimit: 12, mostLimit: 30 }
const ROOM_FOR_STARS = 4

const FAULT_PER_TURN = 1.5
const GOOD_FAULT = 1.5
const WORST_FAULT = 5

/**
 * Finds a draft's seed, limit, stars and solution, so that the casual bot wins about `target`
 * percent of its tries.
 * @throws RangeError if no seed comes near, for then the design must change.
 */
export function tune(draft: Draft, target: number, effort = FULL): Tuning {
  let best: Trial | undefined
  for (const seed of finalistsOf(draft, target, effort)) {
    const trial = trialOf(draft, seed, target, effort.tries)
    // Two stars need a turn of their own between three and the limit.
    if (trial.three + 2 <= trial.limit && trial.fault < (best?.fault ?? WORST_FAULT)) best = trial
    if (best && best.fault <= GOOD_FAULT) break
  }
  if (!best)
    throw new RangeError(`No seed of ${draft.id} suits ${target}% of wins. Change its design.`)

  const { seed, limit, three, quickest } = best
  const solution = quickest.moves.map((move) => formatMove(draft.rules, move)).join(' ')
  return [seed, limit, Math.round((three + limit) / 2), three, solution]
}

/** The most promising seeds first. One of the median length shows the design, and not a freak deal. */
function finalistsOf(draft: Draft, target: number, effort: Effort): string[] {
  const trials: Trial[] = []
  for (let i = 1; trials.length < effort.seeds && i <= MOST_SEEDS; i++) {
    const seed = `${draft.id}-${i}`
    if (draft.number > 1 || teaches(draft, seed))
      trials.push(trialOf(draft, seed, target, effort.roughTries))
  }
  const limits = trials.map(({ limit }) => limit)
  const median = percentile(limits, 50)
  const oddness = ({ limit, fault }: Trial): number => Math.abs(limit - median) + fault / 2
  trials.sort((a, b) => oddness(a) - oddness(b))
  return trials.slice(0, effort.finalists).map(({ seed }) => seed)
}

/** The bot never reads the limit, so one set of tries under the longest measures every shorter one. */
function trialOf({ rules, number }: Draft, seed: string, target: number, count: number): Trial {
  const { leastThree, leastLimit, mostLimit } = number === 1 ? LESSON : USUAL
  const tries = playTries({ rules: { ...rules, turnLimit: mostLimit }, seed }, count, 'tune')
  const missAt = (limit: number): number => Math.abs(winRate(tries, limit) - target)
  let limit = leastLimit
  for (let turns = leastLimit; turns <= mostLimit; turns++)
    if (missAt(turns) < missAt(limit)) limit = turns

  const three = Math.min(percentile(tries.map(turnsToWin), 10), limit)
  const badTurns = Math.max(0, leastThree - three) + Math.max(0, three + ROOM_FOR_STARS - limit)
  const quickest = tries.reduce((a, b) => (turnsToWin(b) < turnsToWin(a) ? b : a))
  return { seed, limit, three, quickest, fault: missAt(limit) + badTurns * FAULT_PER_TURN }
}

function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length * percent) / 100)]!
}
