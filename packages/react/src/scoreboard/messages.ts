/** Every word that a scoreboard shows or speaks. */
export interface LinesScoreboardMessages {
  /** The language tag that numbers and dates are written for. */
  locale: string
  rank: string
  name: string
  score: string
  turns: string
  date: string
  /** Spoken as the heading of the column that `renderAction` fills. */
  action: string
  /** Stands for an empty name. */
  you: string
  /** The name of the game that is being played. */
  thisGame: string
  /** Explains the mark on a game that had help. */
  assisted: string
  /** Shown when there is no game to list. */
  empty: string
  /** Shown when storage cannot be read. */
  failed: string
}

/** The scoreboard's default words. */
export const english: LinesScoreboardMessages = {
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
