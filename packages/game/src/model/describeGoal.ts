import type { Goal } from '@lines/core'
import type { Clearable } from '@lines/core/kernel'
import type { Words } from '../locales/en.js'
import { isPieces } from './goals.js'

/** A goal in a few words. */
export function describeGoal(goal: Goal, words: Words): string {
  if ('score' in goal) return words.goals.score(goal.score)
  const { clear } = goal
  return clear === 'board' || isPieces(clear)
    ? words.goals[clear]
    : words.goals.color(words.board[clear])
}

/** A kind of goal, as a list to choose from names it. */
export function nameOfGoal(kind: Clearable | 'none' | 'score', words: Words): string {
  return kind === 'none' || kind === 'score' || kind === 'board' || isPieces(kind)
    ? words.goalChoices[kind]
    : words.goalChoices.color(words.board[kind])
}
