import board from '@lines/react/locales/en'
import { some } from '../en.js'

/** The words that only the pages behind the first screen need. */
export type PageWords = typeof en

/** Those words in English. */
export const en = {
  play: 'Play',
  cancel: 'Cancel',
  modeGroups: {
    endless: 'Last as long as you can',
    short: 'One short game',
    different: 'Something different',
  },
  formParts: { board: 'The board', clearing: 'What clears', ending: 'Goal and limits' },
  goalChoices: {
    none: 'No goal',
    score: 'Reach a score',
    board: 'Clear the board',
    color: (color: string): string => `Clear ${color}`,
  },
  goalScore: 'Score to reach',
  aboutPuzzles: 'No luck, no new balls: find the few moves that work. A new one every day.',
  calendar: 'Calendar',
  achievementsLink: 'Achievements',
  notYet: 'This day has not come yet where you are. It opens at your midnight.',
  lateDay: 'The game of a past day. It enters the scoreboard, but not your streak.',
  underWay: 'Games in progress',
  onlyValue: (value: number): string => `This must be ${value}.`,
  rangeReasons: {
    lineLength: 'A line must fit along the board’s longer side.',
    opening: 'The first balls may fill half the board at most.',
    spawn: 'New balls may fill half the board at most.',
  },
  range: (least: number, most: number): string => `Enter a whole number from ${least} to ${most}.`,

  rules: 'Rules',
  fairOnly: 'Hide games with undo or hints',
  played: 'Games',
  average: 'Average',
  longest: 'Longest line',
  recent: 'Recent scores',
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
    'Everything is kept in this browser alone. One file holds your scores, games in progress and settings.',
  export: 'Export',
  import: 'Import',
  importing: 'Checking games',
  imported: (added: number, known: number, skipped: number): string =>
    `Added: ${board.number(added)}. Already here: ${board.number(known)}. Skipped: ${board.number(skipped)}.`,
  gameNumber: (index: number): string => `Game ${index}`,
  skips: {
    record: 'its record does not replay',
    details: 'one of its details is damaged',
    unfinished: 'it is not finished',
    unranked: 'it has no score, or started from a set-up board',
    dayTaken: 'its day already has another result here',
    storageFull: 'storage is full',
    storageFailed: 'the stored scores cannot be opened',
    notSaved: 'it is on the board for now, but storage is full or denied',
    busy: 'another game of its mode is in progress here',
  },
  notBackup: 'This file is not a backup of Lines, or it was cut short.',
  newerBackup: 'This backup needs a newer version of Lines.',
  partialExport:
    'Stored scores could not be read, so the file has only those that wait to be stored.',

  beat: 'Beat this score',
  pause: 'Pause',
  stepBack: 'Step back',
  stepOn: 'Step forward',
  turn: 'Turn',
  saveRecord: 'Save record',
  openGame: 'Open a game',
  openText: 'Paste a link or a record here, or drop its file anywhere on the page.',
  linkOrRecord: 'Link or record',
  open: 'Open',
  chooseFile: 'Choose a file',
  badLink: 'This link does not open',
  noSuchPage: 'Lines has no such page.',
  badRules: 'These rules cannot be played.',
  badRecord: 'This game cannot be replayed.',
  newerRecord: 'This game needs a newer version of Lines.',
  badFile: 'This file is too large, or is not text in UTF-8 or UTF-16.',

  language: 'Language',
  theme: 'Theme',
  symbols: 'Shapes on balls',
  motion: 'Motion',
  speed: 'Speed',
  system: 'System',
  themes: { light: 'Light', dark: 'Dark', retro: 'Retro' },
  motions: { full: 'Full', reduced: 'Fades', none: 'None' },
  translated: 'Russian, Vietnamese and Chinese are model-translated.',

  coach: 'Coach',
  coachText:
    'The coach sees only what you would see. Its games are not saved, and never enter the scoreboard.',
  reviewing: 'Reviewing the game',
  danger: 'Danger',
  dangerText:
    'An index from 0 to 100, not a probability. A move is judged by what could be known, not by the luck that followed.',
  costliest: 'Moves that cost most',
  noMistakes: 'No slips and no blunders.',
  yourMove: 'Played',
  betterMove: 'Better',
  playOn: 'Play on from here',
  verdicts: { best: 'Best', good: 'Good', slip: 'Slip', blunder: 'Blunder' },

  place: (rank: number): string => `Number ${rank} on the scoreboard`,
  tie: 'A tie',
  shortOf: (short: number, target: number): string =>
    `${board.number(short)} short of ${board.number(target)}`,
  playToday: 'Play today’s game',
  otherDay: 'This is another day’s game. You can still finish it, and it counts for that day.',
  finishDay: (day: string): string => `Finish the game of ${day}`,
  resultThatCounts: (result: string): string =>
    `This was practice. The result that counts, and that you share, is ${result}.`,
  countsIfFirst:
    'Earlier results cannot be read just now. This try counts only if it is the day’s first.',
  yourName: 'Your name',
  streak: (days: number): string => `${some(days, 'day')} in a row`,

  copied: 'Copied. Paste it anywhere.',
  copyThis: 'Copy this to share it:',
  review: 'Review',
}
