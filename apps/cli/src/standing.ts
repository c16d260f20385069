import type { Goal, Position } from '@lines/core'

/** The goal and the limits of a game, each as a label and a value. Without `secondsLeft`, no clock runs. */
export function standingOf(position: Position, secondsLeft?: number): [string, string][] {
  const { goal, turnLimit, seconds, shape } = position.rules
  const figures: [string, string][] = []
  if (goal) figures.push(['Goal', describeGoal(goal, position)])
  if (turnLimit) figures.push(['Turns left', String(turnLimit - position.turn)])
  if (seconds && position.outcome === 'time') figures.push(['Time left', formatTime(0)])
  else if (seconds && secondsLeft !== undefined)
    figures.push(['Time left', formatTime(secondsLeft)])
  else if (seconds) figures.push(['Time limit', formatTime(seconds)])
  if (shape === 'squares') figures.push(['Make', '2×2 squares'])
  if (shape === 'blocks') figures.push(['Make', `blocks of ${position.rules.lineLength}`])
  return figures
}

function describeGoal(goal: Goal, { score, board }: Position): string {
  if ('score' in goal) return `score ${goal.score}, ${Math.max(0, goal.score - score)} to go`
  const left = board.filter((color) => color && (goal.clear === 'board' || color === goal.clear))
  return `clear ${goal.clear === 'board' ? 'the board' : goal.clear}, ${left.length} to go`
}

function formatTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}
