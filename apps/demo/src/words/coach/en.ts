import type { Reason } from '@lines/coach'
import type { Color } from '@lines/core'
import { some } from '../en.js'

/** The words of hints, reviews and the coach's own games. */
export type CoachWords = typeof en

/** A reason as a sentence needs it. */
export interface Fact {
  type: Reason['type']
  /** How many balls or cells it is about. */
  count: number
  color: Color
  /** How many more balls the group needs. */
  missing: number
}

const NUMBERS = 'no one two three four five six seven eight nine ten'.split(' ')
const spelled = (count: number): string => NUMBERS[count] ?? String(count)
const counted = (count: number, noun: string): string =>
  `${spelled(count)} ${noun}${count === 1 ? '' : 's'}`

const verbs: Record<Fact['type'], [does: string, did: string, done: string]> = {
  clears: ['Clears', 'cleared', 'cleared'],
  builds: ['Makes', 'made', 'made'],
  frees: ['Makes way for', 'made way for', 'made way for'],
  opens: ['Opens up', 'opened up', 'opened up'],
  breaks: ['Breaks away from', 'broke away from', 'broken away from'],
  blocks: ['Gets in the way of', 'got in the way of', 'got in the way of'],
  seals: ['Walls in', 'walled in', 'walled in'],
}

function say({ type, count, color, missing }: Fact, form: 0 | 1 | 2): string {
  const things = counted(count, type === 'opens' || type === 'seals' ? 'cell' : color)
  const rest = type === 'builds' ? `, with ${spelled(missing)} to go` : ''
  return `${verbs[type][form]} ${things}${rest}.`
}

/** For each kind of mistake: its name, and one thing to do about it. */
const habits: Record<Fact['type'], [name: string, tip: string]> = {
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
  does: (fact: Fact): string => say(fact, 0),
  did: (fact: Fact): string => `You ${say(fact, 1)}`,
  wouldHave: (move: string, fact: Fact): string => `${move} would have ${say(fact, 2)}`,
  youPlayed: (move: string): string => `You played ${move}.`,
  findsSafer: (move: string): string => `The coach finds ${move} safer.`,
  findsBetter: (move: string): string => `The coach finds ${move} better.`,
  noReason: 'The coach likes this move best.',

  coach: 'Coach',
  coachText:
    'The coach sees only what you would see. Its games are not saved, and never enter the scoreboard. At 1× and slower, it says why.',

  grades: { great: 'Very well played', fair: 'A fair game', rough: 'A rough game' },
  soundMoves: (sound: number, all: number): string =>
    `The coach is happy with ${sound} of your ${some(all, 'move')}.`,
  verdicts: { best: 'Coach’s move', good: 'Good', slip: 'Slip', blunder: 'Blunder' },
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
