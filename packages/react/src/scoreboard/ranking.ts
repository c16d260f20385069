import type { LinesEntry } from './entry.js'

/** Whether an entry belongs on the scoreboard. A day's result is stored even with no score. */
export function isListed({ score, deleted }: LinesEntry): boolean {
  return score > 0 && !deleted
}

/** The entries of some rules that have a score and are not deleted: the best first, then the earlier. */
export function rankEntries(entries: readonly LinesEntry[], rules: string): LinesEntry[] {
  return entries
    .filter((entry) => entry.rules === rules && isListed(entry))
    .sort((a, b) => b.score - a.score || a.date - b.date)
}
