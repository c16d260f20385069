import type { Goal } from '@lines/core'
import type { Words } from '../locales/en.js'

/** A goal in a few words. */
export function describeGoal(goal: Goal, words: Words): string {
  if ('score' in goal) return words.goals.score(goal.score)
  return goal.clear === 'board' ? words.goals.board : words.goals.color(words.board[goal.clear])
}
