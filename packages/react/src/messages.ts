import { gridEnglish, many, over, some } from './gridMessages.js'
import type { AllMessages, LinesMessages, LinesWords } from './messageTypes.js'

export type { AllMessages, LinesMessages, LinesWords }

const english: AllMessages = {
  ...gridEnglish,
  score: 'Score',
  best: 'Best',
  next: 'Next',
  level: 'Level',
  movesLeft: 'Moves left',
  undo: 'Undo',
  newGame: 'New game',
  playAgain: 'Play again',
  result: (score, turns) => `${some(score, 'point')} in ${some(turns, 'turn')}`,
  redo: 'Redo',
  putAside: 'Put aside',
  showResult: 'Show result',
  askNewGame: 'End this game?',
  confirmNewGame: 'Start over',
  keepPlaying: 'Keep playing',
  bringBack: 'Bring back',
  aboutMovesLeft: 'When the moves run out, the board is wiped and the next level starts',
  aboutNext: 'These balls arrive after a move that clears nothing',
  aboutComing: 'The small balls on the board show where',
  pass: 'Pass',
  goal: 'Goal',
  toClear: (count) => `Clear ${count}`,
  time: 'Time',
  hurry: 'Time is running out',
  goalReached: 'Goal reached',
  pause: 'Pause',
  resume: 'Resume',
  howToClear: (shape, balls, diagonals) =>
    ({
      lines: `Line up ${balls} of a colour. Diagonals ${diagonals ? '' : 'do not '}count.`,
      squares: 'Make a 2×2 square of one colour.',
      blocks: `Join ${balls} of a colour side to side, in any shape.`,
    })[shape],
  howToWin: ({ score, color }) =>
    score
      ? `To win, score ${score}.`
      : `To win, clear the board${color ? ` of ${many(color)}` : ''}.`,
  howToMove: 'Pick a ball, then an empty cell that it can roll to.',
  pointsPerBall: (points) => `Each ball that clears scores ${some(points, 'point')}.`,
  pointsBySize: (steps) =>
    `Points: ${steps.map(({ balls, points }) => `${points} for ${balls} balls`).join(', ')}.`,
  aboutSpawn: (count) =>
    count ? `A move that clears nothing brings ${some(count, 'new ball')}.` : 'No new balls come.',
  aboutTurnLimit: (turns) => `You have ${some(turns, 'turn')}.`,
  aboutClock: 'The clock starts with your first move.',
  aboutPass: 'You may pass in place of a move.',
  giveUp: 'Give up',
  toolsLeft: (tool, count) => `${tool}, ${count} left`,
  withheld: 'Not available now',
  winByMarks: 'To win, clear a ball on every mark.',
  winByStones: 'To win, break every stone: clear a ball beside it.',
  aboutWalls: 'Walls block the way.',
  aboutStones: 'A stone blocks the way until a ball clears beside it.',
  aboutMarks: 'A mark goes when a ball clears on it.',
  aboutWilds: (every) => `One new ball in ${every} is wild, and counts as any colour.`,
  aboutHammers: (count) => `You have ${some(count, 'hammer')}, to remove a ball or a stone.`,
  aboutBombs: (count) => `You have ${some(count, 'bomb')}, to empty 3×3 cells.`,
}

/** A host's messages, with English for each that is missing. */
export function withEnglish(messages?: LinesWords | null): AllMessages {
  return over(english, messages)
}
