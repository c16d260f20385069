import type { Entry } from './entry.js'

/** How many games the scoreboard ranks. */
export const TOP = 10

/** Whether an entry belongs on the scoreboard. A day's result is stored even with no score. */
export function isListed({ score, deleted }: Entry): boolean {
  return score > 0 && !deleted
}

/** The listed entries of some rules: higher scores first, and of equal ones the earlier. */
export function ranked(entries: readonly Entry[], rules: string): Entry[] {
  return entries
    .filter((entry) => entry.rules === rules && isListed(entry))
    .sort((a, b) => b.score - a.score || a.date - b.date)
}
