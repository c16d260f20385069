import { createPosition, formatCell, type Rules } from '@lines/core'
import { groupSize, pointsFor } from '@lines/core/kernel'
import type { Words } from '../locales/en.js'
import { isPieces } from '../model/goals.js'
import { fitsGroup, outOfReach } from './reach.js'

/** The room that a board has, in pixels. */
export interface Room {
  width: number
  height: number
}

// The least that WCAG asks of a target.
const SMALLEST_CELL = 24

// Faster than anyone plays.
const MOVES_A_SECOND = 3

const TRIAL_DEALS = 20

/** What is allowed in some rules, but would spoil the game. */
export function warningsOf(rules: Rules, room: Room, words: Words): string[] {
  const { warnings } = words
  const cell = Math.floor(Math.min(room.width / rules.width, room.height / rules.height))
  const most = mostPoints(rules)
  const { goal } = rules
  const fits = fitsGroup(rules)
  const [lost] =
    fits && goal && 'clear' in goal && isPieces(goal.clear) ? outOfReach(rules, goal.clear) : []
  return [
    !fits && warnings.noRoom,
    lost !== undefined && warnings.outOfReach(formatCell(rules, lost)),
    goal && 'score' in goal && goal.score > most && warnings.goalTooHigh(most),
    goal && 'clear' in goal && !canClear(rules, goal.clear) && warnings.tooFewMoves,
    endsAtOnce(rules) && warnings.endsAtOnce,
    cell > 0 && cell < SMALLEST_CELL && warnings.smallCells(cell),
  ].filter((warning) => typeof warning === 'string')
}

function mostMoves({ turnLimit = Infinity, seconds = Infinity }: Rules): number {
  return Math.min(turnLimit, seconds * MOVES_A_SECOND)
}

/** The score if every ball that can come were cleared, in the groups that pay best. */
function mostPoints(rules: Rules): number {
  const balls = rules.opening + (rules.spawn && rules.spawn * mostMoves(rules))
  const largest = Math.min(balls, rules.width * rules.height)
  let perBall = 0
  for (let size = groupSize(rules); size <= largest; size++)
    perBall = Math.max(perBall, pointsFor(rules, size) / size)
  // A wild may score in every colour at once.
  const worth = rules.wildEvery ? 1 + (rules.colorCount - 1) / rules.wildEvery : 1
  return perBall && Math.floor(perBall * balls * worth)
}

/** A move clears one group, so a board of several colours needs a move for each, unless new balls or tools do it. */
function canClear(rules: Rules, what: string): boolean {
  if (rules.hammers ?? rules.bombs) return true
  const colours = what === 'board' ? Math.min(rules.colorCount, rules.opening) : 1
  return mostMoves(rules) >= colours && mostPoints(rules) > 0
}

/** With no new balls, a deal may hold too few of a colour to play on. */
function endsAtOnce(given: Rules): boolean {
  // Secret chance deals alike, and would refuse these seeds.
  const rules = { ...given, secret: false }
  const deals = Array.from({ length: TRIAL_DEALS }, (_, seed) => createPosition({ rules, seed }))
  return deals.filter(({ over }) => over).length > TRIAL_DEALS / 2
}
