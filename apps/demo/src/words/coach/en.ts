import type { Reason } from '@lines/coach'
import sentences from '@lines/react/coach/locales/en'
import { some } from '../en.js'

/** The words of hints, reviews and the coach's own games. */
export type CoachWords = typeof en

/** For each kind of mistake: its name, and one thing to do about it. */
const habits: Record<Reason['type'], [name: string, tip: string]> = {
  clears: ['Missing a clear', 'Before each move, look for a group that needs only one more ball.'],
  builds: ['Not building', 'Let each move add a ball to your fullest unfinished group.'],
  frees: [
    'Leaving strays in the way',
    'Move the ball that is blocking another colour’s group: that is two jobs in one move.',
  ],
  opens: [
    'Leaving the board cut up',
    'When empty cells are shut off, move a ball out of the wall around them.',
  ],
  breaks: [
    'Breaking up your own groups',
    'Take the ball from where it is of no use, and leave started groups alone.',
  ],
  blocks: [
    'Blocking other colours',
    'Before you put a ball down, check that no other colour needs that cell.',
  ],
  seals: [
    'Walling in empty cells',
    'Keep the empty cells joined, so that every ball can still reach them.',
  ],
}

/** Those words in English. */
export const en = {
  sentences,

  coach: 'Coach',
  coachText:
    'The coach sees only what you would see. Its games are not saved, and never enter the scoreboard. At 1× and slower, it says why.',

  grades: { great: 'Very well played', fair: 'A fair game', rough: 'A rough game' },
  soundMoves: (sound: number, all: number): string =>
    `The coach is happy with ${sound} of your ${some(all, 'move')}.`,
  fairness: 'A move is judged by what you could see, and not by the luck that followed.',
  finest: 'Your best move',
  commonest: 'Your most common mistake',
  habits,
  inMoves: (count: number): string => `In ${some(count, 'costly move')}`,
  example: 'See an example',
  costliest: 'Moves that cost most',
  noMistakes: 'No slips and no blunders.',
  noMoves: 'This game has no move to review.',
  trouble: 'How much trouble you were in',
  chartEnds: ['First move', 'Last move'],
  everyMove: 'Step through every move',

  reviewed: (done: number, all: number): string => `Reviewed ${done} of ${some(all, 'move')}`,
  stop: 'Stop',
  resume: 'Go on',
  reviewFailed: 'The coach could not start, so the review has stopped.',
  notReviewed: 'This move has not been reviewed yet.',

  summary: 'Summary',
  nextCostly: 'Next costly move',
  tryAgain: 'Try again',
  findMove: 'Find a good move.',
  judging: 'The coach is looking…',
  tried: {
    best: 'That is the coach’s move!',
    good: 'A good move!',
    slip: 'That is a slip.',
    blunder: 'That is a blunder.',
  },
  showAnswer: 'Show the answer',
  playOn: 'Play on from here',
}
