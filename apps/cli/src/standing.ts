import type { Goal, Position } from '@lines/core'
import { cellsToClear } from '@lines/core/kernel'

/** The goal, the limits and the tools of a game, each as a label and a value. Without `secondsLeft`, no clock runs. */
export function standingOf(position: Position, secondsLeft?: number): [string, string][] {
  const { goal, turnLimit, seconds, shape, hammers, bombs } = position.rules
  const figures: [string, string][] = []
  if (goal) figures.push(['Goal', describeGoal(goal, position)])
  if (turnLimit) figures.push(['Turns left', String(turnLimit - position.turn)])
  if (seconds && position.outcome === 'time') figures.push(['Time left', formatTime(0)])
  else if (seconds && secondsLeft !== undefined)
    figures.push(['Time left', formatTime(secondsLeft)])
  else if (seconds) figures.push(['Time limit', formatTime(seconds)])
  if (hammers) figures.push(['Hammers', String(position.tools?.hammer)])
  if (bombs) figures.push(['Bombs', String(position.tools?.bomb)])
  if (shape === 'squares') figures.push(['Make', '2×2 squares'])
  if (shape === 'blocks') figures.push(['Make', `blocks of ${position.rules.lineLength}`])
  return figures
}

function describeGoal(goal: Goal, position: Position): string {
  const { score } = position
  if ('score' in goal) return `score ${goal.score}, ${Math.max(0, goal.score - score)} to go`
  const { clear } = goal
  const isColor = clear !== 'board' && clear !== 'marks' && clear !== 'stones'
  return `clear ${isColor ? clear : `the ${clear}`}, ${cellsToClear(position, clear).length} to go`
}

function formatTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}
