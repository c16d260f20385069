import { some } from '../en.js'

/** The words of the puzzles and the calendar. */
export type PuzzleWords = typeof en

/** Each chapter's title and idea, by its name. */
const chapters: Partial<Record<string, [title: string, idea: string]>> = {
  'first-lines': ['First lines', 'One move is enough. Find the ball that has a path.'],
  'two-steps': ['Two steps', 'One move prepares, and the next one finishes.'],
  'making-way': ['Making way', 'Some balls must move only to let another by.'],
  order: ['Order', 'The right moves fail in the wrong order.'],
  'one-colour': ['One colour', 'Only one colour must go. The others are in the way.'],
  'last-ball': ['The last ball', 'A line that is finished too early leaves a ball behind.'],
  'long-lines': ['Long lines', 'A plain line is not enough. Fill the middle last.'],
  crosses: ['Crosses', 'One ball can finish two lines at once.'],
  diagonals: ['Diagonals', 'Lines may slant, but balls still roll only straight.'],
  mastery: ['Mastery', 'Every idea at once, over many moves.'],
}

/** Those words in English. */
export const en = {
  chapters,
  dailyPuzzle: 'Daily puzzle',
  aboutDailyPuzzle: 'The same puzzle for everyone. Mondays are easy, and weekends are hard.',
  latePuzzle: 'The puzzle of a past day. It does not count towards your streak.',
  upNext: 'Up next',
  allSolved: 'You have solved every chapter.',
  allPuzzles: 'All puzzles',
  morePuzzles: 'More puzzles',
  noSuchPuzzle: 'Lines has no such puzzle.',
  task: (goal: string, moves: number): string => `${goal} in ${some(moves, 'move')}.`,
  linesOf: (length: number, diagonals: boolean): string =>
    `Lines of ${length}, ${diagonals ? 'diagonals too' : 'no diagonals'}.`,
  pointsFor: (table: string): string => `Balls to points: ${table}…`,
  restart: 'Restart',
  showMove: 'Show move',
  goBack: 'Go back',
  lookAt: (color: string, cell: string): string => `Move the ${color} ball on ${cell}.`,
  moveShown: (move: string): string => `Follow the dots: ${move}.`,
  goBackBy: (moves: number): string =>
    `Go back ${some(moves, 'move')}. From there it can be solved.`,
  solved: 'Solved',
  solvedUnaided: 'Solved with no hint',
  withNoHint: 'With no hint',
  withHint: 'With a hint',
  next: 'Next',
  notSolved: 'Not this way',
  tryAgain: 'Try again',
  ballsLeft: (count: number): string =>
    `No moves are left, with ${some(count, 'ball')} still to clear.`,
  pointsShort: (count: number): string => `That ends ${some(count, 'point')} short of the goal.`,
  stranded: 'Too few balls of a colour are left to make a line.',
  earlierMonth: 'Earlier month',
  laterMonth: 'Later month',
  finishedDay: { onTime: 'Finished', late: 'Finished late' },
  aboutCalendar:
    'Any past day can be played. Only those that you begin on their own day make a streak.',
}
