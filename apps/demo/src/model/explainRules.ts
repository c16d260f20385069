import type { Goal, Rules } from '@lines/core'
import type { Words } from '../words/en.js'

/** A goal in a few words. */
export function describeGoal(goal: Goal, words: Words): string {
  if ('score' in goal) return words.goals.score(goal.score)
  return goal.clear === 'board' ? words.goals.board : words.goals.color(words.board[goal.clear])
}

/** How to play under some rules, in a few sentences. */
export function explainRules(rules: Rules, words: Words): string {
  const { shape = 'lines', lineLength, diagonals, spawn, goal, turnLimit, seconds } = rules
  const { howTo } = words
  return [
    howTo.move,
    howTo[shape](lineLength, diagonals),
    spawn ? howTo.spawn(spawn) : howTo.noSpawn,
    goal && howTo.goal(describeGoal(goal, words)),
    turnLimit && howTo.turnLimit(turnLimit),
    seconds && howTo.seconds,
    rules.passing && howTo.passing,
  ]
    .filter(Boolean)
    .join(howTo.space)
}
