/** The words of the achievements and the chart of scores, in one language. */
export type AchievementWords = typeof en

/** Those words in English. */
export const en = {
  title: 'Achievements',
  earned: 'Earned',
  notEarned: 'Not earned yet',
  whatCounts:
    'Games under the rules of a ready-made mode count, old and imported ones too. Custom rules and set-up boards do not.',
  outOf: (earned: number, all: number): string => `${earned} of ${all}`,
  earnedOne: (name: string): string => `Achievement: ${name}`,
  earnedMany: (count: number): string => `${count} new achievements`,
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
      asks: (): string => 'Have new balls finish two separate groups in one turn.',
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
    level: { name: 'Climber', asks: (count: number): string => `Reach level ${count} in Levels.` },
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
      `Games: ${games}, played ${period}. The best score is ${best}.`,
    change: (from: number, to: number): string =>
      `The average went from ${from} in the earliest games to ${to} in the latest.`,
  },
}
