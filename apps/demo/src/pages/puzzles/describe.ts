import { createPosition, type Position, type Rules } from '@lines/core'
import type { Puzzle } from '@lines/puzzles'
import { describeGoal } from '../../model/explainRules.js'
import { numberOf } from '../../model/puzzles.js'
import type { Words } from '../../words/en.js'
import type { PuzzleWords } from '../../words/puzzles/en.js'

/** A puzzle's chapter and number. */
export function titleOf(puzzle: Puzzle, words: PuzzleWords): string {
  const chapter = words.chapters[puzzle.chapter]
  return chapter ? `${chapter[0]} ${numberOf(puzzle)}` : words.dailyPuzzle
}

/** What a puzzle asks, in one sentence. */
export function describeTask({ options, solution }: Puzzle, words: Words & PuzzleWords): string {
  const goal = describeGoal(createPosition(options).rules.goal!, words)
  const task = words.task(goal, solution.length)
  return task[0]!.toUpperCase() + task.slice(1)
}

/** What makes a line in a puzzle, which differs from one to the next, and what it scores if that matters. */
export function describeLines(rules: Rules, words: PuzzleWords): string {
  const { lineLength, diagonals, points, goal } = rules
  const scores = [0, 1, 2].map((extra) => {
    const score = points.line + points.perExtra * extra + points.perExtraSquared * extra ** 2
    return `${lineLength + extra} → ${score}`
  })
  const lines = words.linesOf(lineLength, diagonals)
  return goal && 'score' in goal ? `${lines} ${words.pointsFor(scores.join(', '))}` : lines
}

/** What a try that has ended still lacked. */
export function describeMiss(position: Position, words: Words & PuzzleWords): string {
  const { rules, board, score, outcome } = position
  const goal = rules.goal!
  if ('score' in goal) return words.pointsShort(goal.score - score)
  if (outcome === 'stuck') return words.stranded
  const left = board.filter((color) => color && (goal.clear === 'board' || goal.clear === color))
  return words.ballsLeft(left.length)
}
