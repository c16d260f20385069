import type { LinesScoreboardMessages } from '../messages.js'

/** The scoreboard's default words. */
const en: LinesScoreboardMessages = {
  locale: 'en',
  rank: 'Rank',
  name: 'Name',
  score: 'Score',
  turns: 'Turns',
  date: 'Date',
  action: 'Actions',
  you: 'You',
  thisGame: 'This game',
  assisted: 'With undo or a hint',
  empty: 'Finish a game, and it will stand here.',
  failed: 'The stored scores cannot be read just now.',
}
export { en as default }
