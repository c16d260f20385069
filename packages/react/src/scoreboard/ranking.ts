import type { LinesEntry } from './entry.js'

/** The entries of some rules that have a score and are not deleted: the best first, then the earlier. */
export function rankEntries<Entry extends Pick<LinesEntry, 'rules' | 'score' | 'date' | 'deleted'>>(
  entries: readonly Entry[],
  rules: string,
): Entry[] {
  return entries
    .filter((entry) => entry.rules === rules && entry.score > 0 && !entry.deleted)
    .sort((a, b) => b.score - a.score || a.date - b.date)
}
