import board from '@lines/react/locales/en'
import scoreboard from '@lines/react/scoreboard/locales/en'

const plurals = new Intl.PluralRules('en')

/** A count with its noun. */
export const some = (count: number, noun: string): string =>
  `${board.number(count)} ${noun}${plurals.select(count) === 'one' ? '' : 's'}`

/** The words of the first screen, in one language. English gives the others their shape. */
export type Words = typeof en

/** Those words in English. */
export const en = {
  board,
  scoreboard,
  modes: {
    standard: { name: 'Standard', about: '8×8, six colours. Only rows and columns count.' },
    classic: { name: 'Classic', about: '9×9, seven colours and diagonals, after the 1992 game.' },
    levels: { name: 'Levels', about: '10×10. Each level wipes the board and adds a colour.' },
    lines95: { name: 'Lines95', about: '9×9, six colours and diagonals. Long lines pay well.' },
    lines98: { name: 'Lines 98', about: '9×9, seven colours. You see where new balls will land.' },
    daily: { name: 'Daily', about: 'The same game for everyone today. One try, no undo, no hint.' },
    blitz: { name: 'Blitz', about: 'Three minutes from your first move. Score all you can.' },
    sprint: { name: 'Sprint', about: 'The best score in 30 moves. Long lines pay far more.' },
    squares: { name: 'Squares', about: 'No lines here: make 2×2 squares of one colour.' },
    blocks: { name: 'Blocks', about: 'Join six of a colour side to side, in any shape.' },
    custom: { name: 'Custom', about: 'Your own board, shape, goal and limits.' },
    challenge: { name: 'Challenge', about: 'You start from the same board. Can you score more?' },
    practice: { name: 'Practice', about: 'Practice: this game does not count.' },
  },
  puzzles: 'Puzzles',
  allModes: 'Modes',
  more: 'More',
  backToGame: 'Back to the game',
  dismiss: 'Dismiss',
  reload: 'Reload',
  firstLine: 'Tap a ball, then an empty cell. Line up five.',
  learn: 'Learn to play',
  howToPlay: 'How to play',
  howTo: {
    move: 'Pick a ball, then an empty cell that it can roll to.',
    lines: (length: number, diagonals: boolean): string =>
      `Line up ${length} of a colour in a ${diagonals ? 'row, column or diagonal' : 'row or column'} to clear them.`,
    squares: (): string =>
      'Make a 2×2 square of one colour to clear it. Squares that share a ball clear together, for more points.',
    blocks: (size: number): string =>
      `Join ${size} or more of a colour side to side, in any shape, to clear them.`,
    spawn: (count: number): string =>
      `Any other move brings ${some(count, 'new ball')}, until the board is full.`,
    noSpawn: 'No new balls come.',
    goal: (goal: string): string => `To win, ${goal}.`,
    turnLimit: (turns: number): string => `You have ${some(turns, 'move')}.`,
    seconds: 'The clock starts with your first move, and waits while you are away.',
    passing: 'You may pass in place of a move.',
    /** What stands between two sentences. */
    space: ' ',
  },
  goals: {
    score: (score: number): string => `score ${board.number(score)}`,
    board: 'clear the board',
    color: (color: string): string => `clear every ${color} ball`,
  },
  keys: 'On a keyboard: the arrows move, Enter picks, Esc lets go and Ctrl+Z undoes.',
  abandon: 'Abandon',
  newBest: 'New best!',
  toBeat: 'To beat',
  beaten: 'You beat it!',
  previewHelp: {
    colors: '“Next” shows the colours of the balls that come next.',
    cells:
      'The small balls show which come next, and where they will land. You can roll over them.',
  },
  levelsHelp:
    'When no moves are left, the board is wiped and the next level begins, with one more colour until all are in play. Your score stays.',
  scores: 'Scores',
  bestGames: 'Best games',
  allScores: 'All scores',
  sources: { all: 'All', own: 'Regular', daily: 'Daily', challenge: 'Challenge' },
  watch: 'Watch',
  share: 'Share',
  settings: 'Settings',
  sound: 'Sound',
  notices: {
    'storage-denied':
      'This browser does not let Lines save. You can play on, and export your scores before you leave.',
    'storage-full':
      'Storage is full, so new games and scores may be lost. You can play on, and export your scores before you leave.',
    'scores-closed':
      'The stored scores cannot be opened just now. Play on: Lines will try again, and Export still works.',
    'scores-newer':
      'The stored scores belong to a newer version of Lines. Close all its tabs and open it again to update.',
    'save-damaged': 'A saved game could not be read. It was kept, and a new one has begun.',
    'save-newer':
      'A saved game is from a newer version of Lines. It was kept, and a new one has begun.',
  },
  notLoaded: 'This part of Lines could not be loaded. Check your connection, and try again.',
  gamesSaved: 'Your games are saved.',
  reloadLoses: 'Some of your play could not be saved, and a reload would lose it.',
  languageFailed: (name: string): string => `${name} could not be loaded. Check your connection.`,

  hint: 'Hint',
  watchCoach: 'Watch the coach',
  coachFailed: 'The coach could not start. Try again.',
}
