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

/** A seed with the limit that brings it nearest the target, and by how many points it misses. */
interface Trial {
  readonly seed: string
  readonly tries: readonly Try[]
  readonly limit: number
  readonly miss: number
}

const FULL: Effort = { seeds: 40, roughTries: 50, finalists: 8, tries: 1000 }
const SHORTEST = 10
const LONGEST = 30
const LONGEST_LESSON = 16
const NEAR_ENOUGH = 1.5
const MOST_SEEDS = 100_000

/**
 * Finds a draft's seed, limit, stars and solution, so that the casual bot wins about `target`
 * percent of its tries.
 * @throws Error if no seed comes near, for then the design must change.
 */
export function tune(draft: Draft, target: number, effort = FULL): Tuning {
  const rough = seedsFor(draft, effort.seeds).map((seed) =>
    trial(draft, seed, target, effort.roughTries),
  )
  // A seed of the usual length shows the design's idea, and not a freak of the deal.
  const usual = percentile(
    rough.map(({ limit }) => limit),
    50,
  )
  const oddness = ({ limit, miss }: Trial): number => Math.abs(limit - usual) + miss / 2
  rough.sort((a, b) => oddness(a) - oddness(b))

  let best: Trial | undefined
  for (const { seed } of rough.slice(0, effort.finalists)) {
    const next = trial(draft, seed, target, effort.tries)
    const hasRoomForStars = next.limit - threeStarsOf(next) >= 2
    if (hasRoomForStars && (!best || next.miss < best.miss)) best = next
    if (best && best.miss <= NEAR_ENOUGH) break
  }
  if (!best || best.miss > 3 * NEAR_ENOUGH)
    throw new Error(
      `No seed of ${draft.id} is won ${target}% of the time. Its usual limit is ${usual}.`,
    )

  const three = threeStarsOf(best)
  const quickest = best.tries.reduce((a, b) => (turnsToWin(b) < turnsToWin(a) ? b : a))
  const solution = quickest.moves.map((move) => formatMove(draft.rules, move)).join(' ')
  return [best.seed, best.limit, Math.round((three + best.limit) / 2), three, solution]
}

function seedsFor(draft: Draft, count: number): string[] {
  const seeds = []
  for (let i = 1; seeds.length < count && i <= MOST_SEEDS; i++) {
    const seed = `${draft.id}-${i}`
    if (draft.number > 1 || teaches(draft, seed)) seeds.push(seed)
  }
  return seeds
}

/** The bot never reads the limit, so one set of tries under the longest measures every shorter one. */
function trial({ rules, number }: Draft, seed: string, target: number, count: number): Trial {
  const turnLimit = number === 1 ? LONGEST_LESSON : LONGEST
  const tries = playTries({ rules: { ...rules, turnLimit }, seed }, count, 'tune')
  const missAt = (limit: number): number => Math.abs(winRate(tries, limit) - target)
  let limit = SHORTEST
  for (let turns = SHORTEST; turns <= turnLimit; turns++)
    if (missAt(turns) < missAt(limit)) limit = turns
  return { seed, tries, limit, miss: missAt(limit) }
}

function threeStarsOf({ tries }: Trial): number {
  return percentile(tries.map(turnsToWin), 10)
}

function percentile(values: number[], percent: number): number {
  return values.sort((a, b) => a - b)[Math.floor((values.length * percent) / 100)]!
}
