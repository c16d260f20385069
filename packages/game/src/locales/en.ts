import type { Cause } from '@lines/coach'
import type { CoachMessages } from '@lines/react/coach'
import usual, { format } from '@lines/react/locales/en'
import transport from '@lines/react/replay/locales/en'
import scoreboard from '@lines/react/scoreboard/locales/en'

const { number, percent } = format

/** A count with its noun. */
const some = (count: number, noun: string): string =>
  format.some(count, { one: noun, other: `${noun}s` })

// The board counts turns. The game says "moves" everywhere, so that one thing has one name.
const board: typeof usual = {
  ...usual,
  turnsLeft: usual.movesLeft,
  result: (score, turns) => `${some(score, 'point')} in ${some(turns, 'move')}`,
  atTurn: (turn) => `Move ${turn}`,
  ended: (outcome) => (outcome === 'turns' ? 'Out of moves' : usual.ended(outcome)),
  aboutTurnLimit: (turns) => `You have ${some(turns, 'move')}.`,
}

/** For each kind of mistake: its name, and one thing to do about it. */
const habits: Record<Cause, [name: string, tip: string]> = {
  goal: ['Letting the win go', 'Before each move, check that the goal is still within reach.'],
  points: [
    'Settling for a short line',
    'Before you clear, see whether one more ball would fit in.',
  ],
  setUp: [
    'Not looking one move ahead',
    'Look for a group that two moves can finish, and make the first.',
  ],
  odds: [
    'Leaving a clear to luck',
    'Keep a second ball or a second path for a group that is nearly done.',
  ],
  outlook: [
    'Running out of chances',
    'On a crowded board, keep paths open to your fullest groups.',
  ],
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
  takesMarks: ['Clearing away from the marks', 'Make your groups on the marks that are left.'],
  breaksStones: [
    'Clearing away from the stones',
    'Make your groups beside the stones that are left.',
  ],
}

type Chapter = [title: string, idea: string]

/** Each chapter's title and idea, by its name. */
const chapters = {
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
} satisfies Record<string, Chapter>

/** Each stage's name, by its id. */
const stages = {
  'points-1': 'First Line',
  'points-2': 'Meadow',
  'points-3': 'Tower',
  'points-4': 'Crowd',
  'points-5': 'Pocket',
  'points-6': 'Long Lines',
  'points-7': 'Downpour',
  'points-8': 'Weeds',
  'points-9': 'Rainbow',
  'points-10': 'Squeeze',
  'walls-1': 'Fence',
  'walls-2': 'Cross',
  'walls-3': 'Ring',
  'walls-4': 'Hourglass',
  'walls-5': 'Heart',
  'walls-6': 'Pillars',
  'walls-7': 'Crack',
  'walls-8': 'Diamond',
  'walls-9': 'Snake',
  'walls-10': 'Horseshoe',
  'marks-1': 'Tracks',
  'marks-2': 'Target',
  'marks-3': 'Arrow',
  'marks-4': 'Smile',
  'marks-5': 'Crossroads',
  'marks-6': 'Bridge',
  'marks-7': 'Key',
  'marks-8': 'Stars',
  'marks-9': 'Fish',
  'marks-10': 'Crown',
  'stones-1': 'Pebbles',
  'stones-2': 'Teeth',
  'stones-3': 'Dam',
  'stones-4': 'Nut',
  'stones-5': 'Stairs',
  'stones-6': 'Mine',
  'stones-7': 'Pyramid',
  'stones-8': 'Mushroom',
  'stones-9': 'Treasure',
  'stones-10': 'Castle',
  'wilds-1': 'Joker',
  'wilds-2': 'Butterfly',
  'wilds-3': 'Carnival',
  'wilds-4': 'Moon',
  'wilds-5': 'Clover',
  'wilds-6': 'Comet',
  'wilds-7': 'Island',
  'wilds-8': 'Fir Tree',
  'wilds-9': 'Ladder',
  'wilds-10': 'Snowflake',
  'together-1': 'Hammer',
  'together-2': 'House',
  'together-3': 'Boat',
  'together-4': 'Volcano',
  'together-5': 'Cat',
  'together-6': 'Rocket',
  'together-7': 'Anchor',
  'together-8': 'Ghost',
  'together-9': 'Book',
  'together-10': 'Trophy',
}

/** Every word of the game, in one language. English gives the others their shape. */
export type Words = typeof en

/** Those words in English. */
export const en = {
  board,
  scoreboard: { ...scoreboard, turns: 'Moves' },
  transport: { ...transport, turn: 'Move' },
  // The coach's sentences load with the coach.
  loadSentences: (): Promise<{ default: CoachMessages }> => import('@lines/react/coach/locales/en'),
  modes: {
    standard: { name: 'Standard', about: 'The endless game: 8×8, six colours, no diagonals.' },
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
  back: 'Back',
  firstLine: (howToClear: string): string => `Tap a ball, then an empty cell. ${howToClear}`,
  learn: 'Learn to play',
  howToPlay: 'How to play',
  goals: {
    score: (score: number): string => `score ${number(score)}`,
    board: 'clear the board',
    color: (color: string): string => `clear every ${color} ball`,
    marks: 'clear every mark',
    stones: 'break every stone',
  },
  keys: 'On a keyboard: the arrows move, Enter picks, Esc lets go and Ctrl+Z undoes.',
  abandon: 'Abandon',
  askAbandon: 'Abandon this game? It will wait under “Games in progress”, in the list of modes.',
  askDaily: 'Abandon this game? Your score so far will be your result for the day.',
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
  vibration: 'Vibration',
  notices: {
    'storage-denied':
      'This browser does not let Lines save. You can play on, and export your scores before you leave.',
    'storage-full':
      'Storage is full, so new games and scores may be lost. You can play on, and export your scores before you leave.',
    'database-unavailable':
      'Your stored games cannot be opened just now. Play on: Lines will try again, and Export still works.',
    'database-newer':
      'Your stored games belong to a newer version of Lines. Close all its tabs and open it again to update.',
    'database-lost':
      'The browser deleted what Lines had stored. This page still had it all, and has saved it again.',
    'bad-document': 'Some older data could not be read. It was kept, and is in your backup.',
  },
  whyLasting: 'If you allow it, the browser will not delete your games when it runs short of room.',
  notLoaded: 'This part of Lines could not be opened. Check your connection, and reload the page.',
  gamesSaved: 'Your games are saved.',
  reloadLoses: 'Some of your play could not be saved, and a reload would lose it.',
  languageFailed: (name: string): string => `${name} could not be loaded. Check your connection.`,

  hint: 'Hint',
  watchCoach: 'Watch the coach',
  coachFailed: 'The coach could not start. Try again.',

  play: 'Play',
  cancel: 'Cancel',
  moreModes: 'More ways to play',
  formParts: {
    board: 'The board',
    clearing: 'What clears',
    ending: 'Goal and limits',
    pieces: 'Walls, wilds and tools',
  },
  goalChoices: {
    none: 'No goal',
    score: 'Reach a score',
    board: 'Clear the board',
    color: (color: string): string => `Clear ${color}`,
    marks: 'Clear the marks',
    stones: 'Break the stones',
  },
  goalScore: 'Score to reach',
  aboutPuzzles: 'No luck, no new balls: find the few moves that work. A new one every day.',
  calendar: 'Calendar',
  achievementsLink: 'Achievements',
  notYet: 'This day has not come yet where you are. It opens at your midnight.',
  lateDay: 'The game of a past day. It enters the scoreboard, but not your streak.',
  underWay: 'Games in progress',
  noneUnderWay: 'No game is in progress. Any game that you leave unfinished will wait here.',
  leftAside: 'Put aside',
  deleted: 'Deleted',
  onlyValue: (value: number): string => `This must be ${number(value)}.`,
  mapLegend: 'A line for each row: “.” is floor, “x” a wall, “s” a stone and “m” a mark.',
  mapFaults: {
    character: (row: number, character: string): string =>
      `Row ${row} holds ${character}. Use only “.”, “x”, “s” and “m”.`,
    size: (least: number, most: number): string =>
      `A map has ${least} to ${most} rows, and ${least} to ${most} cells in each.`,
    row: (row: number, has: number, needs: number): string =>
      `Row ${row} has ${some(has, 'cell')}, but needs ${needs}.`,
    floor: (has: number, needs: number): string =>
      `The first balls need ${needs} free cells, and this map has ${has}.`,
    apart: 'No two free cells are side by side, so no ball could move.',
  },
  rangeReasons: {
    blockSize: 'A block must fit on the board.',
    noSpawn: 'With no new balls, the first ones must be enough to clear.',
    needsSpawn: 'This board needs new balls: the first ones can never be enough to clear.',
    goalColor: 'This colour is not in play. Choose another, or add colours.',
    lineLength: 'A line must fit along the board’s longer side.',
    opening: 'The first balls may fill half the board at most.',
    spawn: 'New balls may fill half the board at most.',
  },
  range: (least: number, most: number): string =>
    `Enter a whole number from ${number(least)} to ${number(most)}.`,

  rules: 'Rules',
  fairOnly: 'Hide games with undo or hints',
  played: 'Games',
  average: 'Average',
  longest: 'Longest line',
  show: 'Show',
  showMore: 'Show more',
  save: 'Save',
  delete: 'Delete',
  deleteTitle: 'Delete this game?',
  backupWhy:
    'Safari may clear all this after seven days without a visit, and its home-screen app starts empty. A backup brings it back.',
  badTarget: 'The score of this challenge is missing or damaged. Ask for the link again.',
  backup: 'Backup',
  backupText:
    'Everything is kept in this browser alone. One file holds all your games, puzzles, achievements and settings.',
  export: 'Export',
  import: 'Import',
  importing: 'Checking games',
  imported: 'The backup was imported.',
  importNotSaved:
    'The backup was read, but storage refused it. It lasts only while this page is open, so keep the file.',
  importColumns: ['Added', 'Already here', 'Skipped'] satisfies [string, string, string],
  importKinds: {
    game: 'Games',
    best: 'Best scores',
    puzzle: 'Puzzles',
    achievement: 'Achievements',
    review: 'Reviews',
    setting: 'Settings',
    other: 'Other',
  },
  partialExport: 'Your stored games could not be read, so the file has only what this page holds.',
  startAfresh: 'Start afresh',
  aboutAfresh: 'Erase your games, scores, puzzles, achievements and settings from this browser.',
  eraseTitle: 'Erase everything?',
  eraseText: 'Only a backup can bring it back.',
  backupFirst: 'Save a backup first',
  erase: 'Erase',
  erased: 'Everything was erased.',
  notErased: 'The stored games could not be erased. Close the other tabs of Lines, and try again.',
  notBackup: 'This file is not a backup of Lines, or it was cut short.',
  newerBackup: 'This backup needs a newer version of Lines.',

  beat: 'Beat this score',
  editEntry: 'Rename or delete',
  saveRecord: 'Save record',
  openGame: 'Open a game',
  openText: 'Paste a link or a record here, or drop its file anywhere on the page.',
  linkOrRecord: 'Link or record',
  open: 'Open',
  chooseFile: 'Choose a file',
  badLink: 'This link does not open',
  noSuchPage: 'Lines has no such page.',
  unclearLink: 'This text can be read as more than one link. Paste only the link, on one line.',
  stopsEarly: 'This game is unfinished, or its record was cut short.',
  badRules: 'These rules cannot be played.',
  badRecord: 'This game cannot be replayed.',
  newerRecord: 'This game needs a newer version of Lines.',
  badFile: 'This file is too large, or is not text in UTF-8 or UTF-16.',

  languageLabel: 'Language',
  theme: 'Theme',
  symbols: 'Shapes on balls',
  motion: 'Motion',
  speed: 'Speed',
  system: 'System',
  themes: { light: 'Light', dark: 'Dark', black: 'Black', retro: 'Retro' },
  motions: { full: 'Full', reduced: 'Fades', none: 'None' },
  translated: 'All languages but English are model-translated.',

  place: (rank: number): string => `Number ${number(rank)} on the scoreboard`,
  tie: 'A tie',
  shortOf: (short: number, target: number): string => `${number(short)} short of ${number(target)}`,
  playToday: 'Play today’s game',
  otherDay: 'This is another day’s game. You can still finish it, and it counts for that day.',
  finishDay: (day: string): string => `Finish the game of ${day}`,
  resultThatCounts: (result: string): string =>
    `This was practice. The result that counts, and that you share, is ${result}.`,
  countsIfFirst:
    'Earlier results cannot be read just now. This try counts only if it is the day’s first.',
  yourName: 'Your name',
  streak: (days: number): string => `${some(days, 'day')} in a row`,

  boardFull: 'The board is full',
  compared: {
    nothing: 'Nothing cleared this time.',
    first: 'Your first game here. Now you have a score to beat.',
    firstPoints: 'Your first points here.',
    better: (more: number): string => `${some(more, 'point')} more than your old best.`,
    level: 'That equals your best.',
    best: (best: number): string => `Your best is ${number(best)}.`,
    above: (average: number, best: number): string =>
      `Above your average of ${number(average)}. Your best is ${number(best)}.`,
    usual: (average: number, best: number): string =>
      `Your average is ${number(average)}, and your best ${number(best)}.`,
  },
  stars: (earned: number, next?: number): string =>
    `${earned} of 3 stars.${next ? ` The next is at ${some(next, 'point')}.` : ''}`,
  friend: 'Friend',
  aboutFriend: 'Your friend’s score after as many moves as you have made',
  friendScored: (result: string): string =>
    `Your friend scored ${result} from this start. Can you score more?`,
  movesInAll: 'Left in all',
  bigClear: {
    line: (balls: number): string => `${balls} in a row!`,
    cross: (balls: number): string => `A cross of ${balls}!`,
    group: (balls: number): string => `${balls} at once!`,
  },
  pays: (balls: number, points: number): string =>
    `${balls}\u00a0balls\u00a0pay\u00a0${number(points)}`,
  inProgress: 'In progress',
  inProgressAt: (score: number): string => `In progress: ${some(score, 'point')}`,
  playedToday: (score: number): string => `Today: ${some(score, 'point')}`,
  warnings: {
    goalTooHigh: (most: number): string =>
      `This goal is out of reach: all the balls that can come are worth ${some(most, 'point')}.`,
    tooFewMoves: 'This goal is out of reach in so few moves.',
    endsAtOnce:
      'Most of these games would end before the first move. Add balls, or take away colours.',
    smallCells: (pixels: number): string =>
      `Here a cell would be only about ${pixels} pixels wide, and hard to hit.`,
    noRoom: 'The walls leave no room for anything to clear.',
    outOfReach: (cell: string): string =>
      `This goal is out of reach: nothing can ever clear ${cell}.`,
  },
  colors: {
    title: 'Ball colours',
    pick: 'Pick a ball to change its colour.',
    paint: 'Its colour',
    any: 'Any other colour',
    usual: 'Back to the usual colours',
    alike: {
      anyone: (one: string, other: string): string => `The ${one} and ${other} balls look alike.`,
      colorBlind: (one: string, other: string): string =>
        `The ${one} and ${other} balls may look alike to a colour-blind player.`,
    },
  },
  paints: {
    green: board.green,
    blue: board.blue,
    orange: board.orange,
    red: board.red,
    purple: board.purple,
    cyan: board.cyan,
    yellow: board.yellow,
    silver: board.silver,
    maroon: 'maroon',
    lime: 'lime',
    teal: 'teal',
    indigo: 'indigo',
    pink: 'pink',
    brown: 'brown',
    grey: 'grey',
    black: 'black',
  },

  copied: 'Copied. Paste it anywhere.',
  copyThis: 'Copy this to share it:',
  review: 'Review',

  shapes: { lines: 'Lines', squares: 'Squares', blocks: 'Blocks' },
  yes: 'yes',
  no: 'no',
  fields: {
    width: 'Columns',
    height: 'Rows',
    colorCount: 'Colours',
    lineLength: 'Balls in a line',
    spawn: 'New balls a move',
    opening: 'Balls at the start',
    movesPerLevel: 'Moves a level',
    points: 'Points',
    shape: 'Shape',
    goal: 'Goal',
    turnLimit: 'Move limit',
    seconds: 'Seconds',
    passing: 'Passing',
    secret: 'Secret chance',
    blockSize: 'Balls in a block',
    diagonals: 'Diagonal lines',
    preview: 'Preview',
    map: 'The map as text',
    walls: 'Walls',
    stones: 'Stones',
    marks: 'Marks',
    wilds: 'Wilds',
    wildEvery: 'One wild in every',
    hammers: 'Hammers',
    bombs: 'Bombs',
  },
  previews: { none: 'None', colors: 'Colours', cells: 'Places too' },

  journey: {
    title: 'Journey',
    about: 'Sixty short stages, each with a board and a goal of its own.',
    begin: 'Start the Journey',
    howItGoes: 'Each win opens the next two stages.',
    map: 'Map',
    shut: 'Not open yet',
    noSuchStage: 'The Journey has no such stage.',
    // `teach` is all that a chapter's first stage says.
    chapters: {
      points: {
        title: 'Points',
        about: 'Reach the goal before your moves run out.',
        teach: 'Line up five of a colour, in any direction, until you reach the goal.',
      },
      walls: {
        title: 'Walls',
        about: 'The board takes a shape, and paths grow long.',
        teach: 'No ball or line crosses a wall, so find the way round.',
      },
      marks: {
        title: 'Marks',
        about: 'Now it matters where you make your lines.',
        teach: 'Make your lines on the golden marks, until none is left.',
      },
      stones: {
        title: 'Stones',
        about: 'They are in your way, until you break them.',
        teach: 'Make a line right beside a stone to break it, and break them all.',
      },
      wilds: {
        title: 'Wilds',
        about: 'More colours, and a ball that fits them all.',
        teach: 'The rainbow ball counts as any colour, so let it finish a line.',
      },
      together: {
        title: 'All together',
        about: 'Every piece at once, with tools to help.',
        teach: 'The hammer removes any stone or ball, and costs one move.',
      },
    },
    // A language must have each of these, but a saved game may name any stage.
    stages: stages as typeof stages & Partial<Record<string, string>>,
    starsOutOf: (earned: number, all: number): string => `${earned} of ${all} stars`,
    // It follows a row of the stars that can still be earned, and counts down.
    inReach: (moves: number): string => `for a win within ${some(moves, 'more move')}`,
    starTakes: (stars: number, moves: number): string =>
      `Win within ${some(moves, 'move')}${stars === 3 ? ', with no undo or hint' : ''}.`,
    nextStar: (takes: string): string => `For the next star: ${takes}`,
    won: ['Stage won!', 'Well played!', 'Perfect!'] satisfies [string, string, string],
    soClose: 'So close!',
    nextStage: 'Next stage',
    allWon: 'You have won every stage!',
  },

  today: {
    title: 'Today',
    welcome: 'Welcome back',
    dailyIsOut: 'A new Daily is out',
    oneTry: 'One try, the same for everyone.',
    nextDaily: (time: string): string => `Next Daily in ${time}`,
    streakBegun: 'Day 1 of your streak',
    noStreak: 'No streak yet',
    startStreak: 'Play the Daily to start one.',
    keepStreak: 'Play the Daily to keep it going.',
    seeYou: 'See you tomorrow.',
    anyTime: 'Any time',
  },

  // A language must have each of these, but a puzzle may name any chapter.
  chapters: chapters as typeof chapters & Partial<Record<string, Chapter>>,
  dailyPuzzle: 'Daily puzzle',
  aboutDailyPuzzle: 'The same puzzle for everyone. Mondays are easy, and weekends are hard.',
  latePuzzle: 'The puzzle of a past day. It does not count towards your streak.',
  upNext: 'Up next',
  allSolved: 'You have solved every chapter.',
  allPuzzles: 'All puzzles',
  morePuzzles: 'More puzzles',
  noSuchPuzzle: 'Lines has no such puzzle.',
  task: (goal: string, moves: number): string => `${goal} in ${some(moves, 'move')}.`,
  puzzle: 'Puzzle',
  notAPuzzle:
    'This is a game, and no puzzle. A puzzle has a set board and a goal, and no new balls.',
  linesOf: (length: number): string => `Lines of ${length}`,
  withDiagonals: 'Diagonals count',
  noDiagonals: 'No diagonals',
  pointEach: 'One point a ball',
  difficulty: (difficulty: number): string => `Difficulty ${difficulty} of 7`,
  chapterDone: (chapter: string): string => `Chapter complete: ${chapter}`,
  practice: 'Practice',
  aboutPractice: 'Puzzles without end',
  making: 'Making a puzzle for you…',
  notMade: 'The puzzle could not be made. Check your connection.',
  anotherPuzzle: 'Another puzzle',
  toDoAgain: 'To do again',
  aboutAgain: 'Those that you starred, failed or solved with a hint.',
  ownPuzzles: 'Your puzzles',
  aboutOwn: 'Those that you kept in the editor.',
  star: 'Star',
  giveUp: 'Give up',
  showSolution: 'Show the solution',
  theSolution: 'This is one way to solve it.',
  backToPuzzle: 'Back to the puzzle',
  ideas: {
    makeWay: (): string => 'One ball is in the way of another.',
    cross: (): string => 'One ball can finish two lines at once.',
    long: (): string => 'The shortest line is not enough. Fill its middle last.',
    diagonal: (): string => 'Look along the diagonals.',
    order: (color: string): string => `Clear the ${color} balls first.`,
    path: (): string => 'One move is enough. Which ball has a path?',
    gaps: (color: string): string =>
      `Fill the gaps of the ${color} balls, and keep each path open.`,
    tool: (): string => 'It takes a tool.',
  },
  editor: {
    title: 'Editor',
    brush: 'What to paint',
    eraser: 'Eraser',
    clear: 'Clear the board',
    test: 'Test',
    keep: 'Keep',
    kept: 'Kept',
  },
  findings: {
    empty: 'Pick a colour, and paint some balls.',
    full: 'No cell is free, so no ball can move.',
    complete: 'A group is already complete. Take a ball out of it.',
    tooFew: (color: string, needed: number): string =>
      `Too few ${color} balls: it takes ${needed} to clear.`,
    tooFewPoints: 'Too few balls can clear to reach this score.',
    searching: 'Looking for a solution…',
    solved: (moves: number): string => `It can be solved in ${some(moves, 'move')}, and no fewer.`,
    unsolvable: 'This puzzle has no solution.',
    'too-hard': 'The solver could not tell whether this has a solution.',
    marks: 'There are no marks yet. Paint some, or choose another goal.',
    stones: 'There are no stones yet. Paint some, or choose another goal.',
  },
  showBall: 'Which ball?',
  restart: 'Restart',
  showMove: 'Show move',
  goBack: 'Go back',
  lookAt: (color: string, cell: string): string => `Move the ${color} ball on ${cell}.`,
  useTool: {
    hammer: (cell: string): string => `Use a hammer on ${cell}.`,
    bomb: (cell: string): string => `Use a bomb on ${cell}.`,
  },
  lookAtWild: (cell: string): string => `Move the wild ball on ${cell}.`,
  moveShown: (move: string): string => `Follow the dots: ${move}.`,
  goBackBy: (moves: number): string =>
    `It can no longer be solved. Go back ${some(moves, 'move')}.`,
  solved: 'Solved',
  solvedUnaided: 'Solved with no hint',
  withNoHint: 'With no hint',
  withHint: 'With a hint',
  next: 'Next',
  notSolved: 'Not this way',
  tryAgain: 'Try again',
  ballsLeft: (count: number): string =>
    `No moves are left, with ${some(count, 'ball')} still to clear.`,
  piecesLeft: {
    marks: (count: number): string => `That leaves ${some(count, 'mark')} still to clear.`,
    stones: (count: number): string => `That leaves ${some(count, 'stone')} still to break.`,
  },
  pointsShort: (count: number): string => `That ends ${some(count, 'point')} short of the goal.`,
  stranded: 'Too few balls of a colour are left to make a line.',
  earlierMonth: 'Earlier month',
  laterMonth: 'Later month',
  finishedDay: { onTime: 'Finished', late: 'Finished late' },
  aboutCalendar:
    'Any past day can be played. Only those that you begin on their own day make a streak.',

  coach: 'Coach',
  coachText:
    'The coach sees only what you would see. Its games are not saved, and never enter the scoreboard. At 1× and slower, it says why.',

  grades: { great: 'Very well played', fair: 'A fair game', rough: 'A rough game' },
  soundMoves: (sound: number, all: number): string =>
    `The coach is happy with ${number(sound)} of your ${some(all, 'move')}.`,
  fairness: 'A move is judged by what you could see, and not by the luck that followed.',
  finest: 'Your best move',
  commonest: 'Your most common mistake',
  habits,
  example: 'See an example',
  costliest: 'Moves that cost most',
  noMistakes: 'No slips and no blunders.',
  noMoves: 'This game has no move to review.',
  chartEnds: ['First move', 'Last move'] satisfies [string, string],

  reviewed: (done: number, all: number): string =>
    `Reviewed ${number(done)} of ${some(all, 'move')}`,
  stop: 'Stop',
  resume: 'Go on',
  reviewFailed: 'The coach could not start, so the review has stopped.',
  toolNotJudged: 'The coach does not judge the use of a tool.',
  notReviewed: 'This move has not been reviewed yet.',

  everyMove: 'Every move',
  measures: {
    danger: 'How much danger you were in',
    score: 'Your score',
    balls: 'Balls still to clear',
    marks: 'Marks still to clear',
    stones: 'Stones still to break',
  },
  costs: {
    points: (points: number): string => `−${some(points, 'point')}`,
    danger: (danger: number): string => `+${danger} danger`,
    win: (): string => 'the win',
  },
  trainWith: (chapter: string): string => `Train: ${chapter}`,
  accuracy: 'Accuracy',
  accuracyIs: (share: number): string => `${percent(share / 100)} of your moves were sound.`,
  aboutAccuracy: (games: number): string =>
    `The share of moves that are no mistake, in the games that you have reviewed: ${number(games)} so far.`,
  trends: {
    rising: (from: number, to: number): string =>
      `Rising, from ${percent(from / 100)} to ${percent(to / 100)}.`,
    level: (_: number, to: number): string => `Steady, at about ${percent(to / 100)}.`,
    falling: (from: number, to: number): string =>
      `Falling, from ${percent(from / 100)} to ${percent(to / 100)}.`,
  },
  learnFromMistakes: 'Learn from your mistakes',
  lessonOf: (place: number, count: number): string => `Mistake ${place}/${count}`,
  findBetter: 'Find a better move than the one you played.',
  tried: {
    best: 'That is the coach’s move!',
    mended: 'Better! That is good enough.',
    good: 'A good move!',
    closer: 'Better, but there is more to find.',
    noBetter: 'That is no better.',
    same: 'That is the move you played.',
  },
  showWhy: 'Show why',
  showAnswer: 'Answer',
  outcomes: { played: 'Your move', best: 'The coach’s' },
  playOn: 'Play on',
  playOnHere: 'Play on from here',
  openInEditor: 'Open in the editor',
  summary: 'Summary',
  nextCostly: 'Next costly move',
  findMove: 'Find a good move.',
  judging: 'The coach is looking…',

  lesson: {
    title: 'Lesson',
    skip: 'Skip the lesson',
    showMe: 'Show me',
    goOn: 'Continue',
    toGame: 'Play',
    toPuzzles: 'Try the puzzles',
    notQuite: 'Not quite.',
    blocked: 'No free path leads there. Try another cell.',
    lessonKeys: 'On a keyboard: Tab to the board, the arrows move and Enter picks.',
    steps: {
      move: {
        name: 'Moving',
        task: 'Tap a ball, then an empty cell.',
        done: 'That is a move. A ball rolls as far as you like.',
      },
      path: {
        name: 'A blocked path',
        task: 'Bring the top ball to the other side of the wall.',
        done: 'Balls cannot jump, so it went around.',
      },
      line: {
        name: 'A line',
        task: 'Finish the line: five balls of one colour.',
        done: 'Five in a row or column vanish, and you score.',
      },
      spawn: {
        name: 'New balls',
        task: 'Make any move, and watch.',
        done: 'No line? Three new balls come, until the board is full.',
      },
      preview: {
        name: 'The preview',
        task: 'Move a ball whose colour is in “Next”.',
        done: 'Those three came, as shown. You are ready!',
      },
    },
  },

  achievements: {
    title: 'Achievements',
    earned: 'Earned',
    notEarned: 'Not earned yet',
    whatCounts:
      'Games under the rules of a ready-made mode count, old and imported ones too. Custom rules and set-up boards do not.',
    outOf: (earned: number, all: number): string => `${earned} of ${all}`,
    earnedOne: (name: string): string => `Achievement: ${name}`,
    earnedMany: (name: string, more: number): string => `Achievements: ${name} and ${more} more`,
    groups: { shapes: 'Lines', moves: 'Moves', modes: 'Modes', days: 'Puzzles and days' },
    each: {
      firstClear: { name: 'Lined up', asks: (): string => 'Clear your first balls.' },
      diagonal: { name: 'On the slant', asks: (): string => 'Clear a diagonal line.' },
      seven: { name: 'Lucky seven', asks: (): string => 'Clear a straight line of seven or more.' },
      nine: { name: 'Wall to wall', asks: (): string => 'Clear a straight line of nine.' },
      cross: { name: 'Crossroads', asks: (): string => 'Finish two lines with one ball.' },
      gift: { name: 'A gift', asks: (): string => 'Have a new ball finish a line for you.' },
      longPath: {
        name: 'The scenic route',
        asks: (count: number): string => `Roll a ball ${count} cells or more in one move.`,
      },
      twoGroups: {
        name: 'Two for one',
        asks: (): string => 'Have new balls finish two separate groups after one move.',
      },
      run: {
        name: 'On a roll',
        asks: (count: number): string => `Clear with ${count} moves in a row.`,
      },
      rescue: {
        name: 'Narrow escape',
        asks: (count: number): string => `Clear with a move when at most ${count} cells are free.`,
      },
      standard: {
        name: 'Steady hand',
        asks: (count: number): string => `Score ${count} in Standard or the Daily.`,
      },
      level: {
        name: 'Climber',
        asks: (count: number): string => `Reach level ${count} in Levels.`,
      },
      blitz: { name: 'Lightning', asks: (count: number): string => `Score ${count} in Blitz.` },
      sprint: { name: 'Sprinter', asks: (count: number): string => `Score ${count} in Sprint.` },
      squares: {
        name: 'Squared away',
        asks: (count: number): string => `Clear ${count} or more balls with one move in Squares.`,
      },
      blocks: {
        name: 'Landslide',
        asks: (count: number): string => `Clear ${count} or more balls with one move in Blocks.`,
      },
      firstPuzzle: { name: 'Aha!', asks: (): string => 'Solve a puzzle.' },
      unaided: {
        name: 'All by myself',
        asks: (count: number): string => `Solve ${count} puzzles without a hint.`,
      },
      unaidedMany: {
        name: 'Puzzle master',
        asks: (count: number): string => `Solve ${count} puzzles without a hint.`,
      },
      dailyStreak: {
        name: 'Back again',
        asks: (count: number): string => `Play the Daily ${count} days in a row.`,
      },
      dailyWeek: {
        name: 'A full week',
        asks: (count: number): string => `Play the Daily ${count} days in a row.`,
      },
      puzzleWeek: {
        name: 'Seven for seven',
        asks: (count: number): string => `Solve the daily puzzle ${count} days in a row.`,
      },
    },
    chart: {
      title: 'Scores over time',
      trend: 'Trend',
      summary: (games: number, period: string, best: number): string =>
        `Games: ${number(games)}, played ${period}. The best score is ${number(best)}.`,
      change: (from: number, to: number): string =>
        `The average went from ${number(from)} in the earliest games to ${number(to)} in the latest.`,
    },
  },
}
