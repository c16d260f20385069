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
