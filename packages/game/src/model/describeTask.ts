import type { Position, Rules } from '@lines/core'
import { cellsToClear } from '@lines/core/kernel'
import type { Words } from '../locales/en.js'
import { describeGoal } from './describeGoal.js'
import { isPieces } from './goals.js'

/** What a goal and its limit ask, in one sentence. */
export function describeTask({ goal, turnLimit }: Rules, words: Words): string {
  const asked = describeGoal(goal!, words)
  const task = turnLimit ? words.task(asked, turnLimit) : asked
  return task[0]!.toUpperCase() + task.slice(1)
}

/** What a try that has ended still lacked. */
export function describeMiss(position: Position, words: Words): string {
  const { rules, score, outcome } = position
  const goal = rules.goal!
  if ('score' in goal) return words.pointsShort(goal.score - score)
  const left = cellsToClear(position, goal.clear).length
  if (isPieces(goal.clear)) return words.piecesLeft[goal.clear](left)
  return outcome === 'stuck' ? words.stranded : words.ballsLeft(left)
}
