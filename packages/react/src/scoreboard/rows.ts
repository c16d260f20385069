import type { LinesEntry } from './entry.js'

/** What a table needs of a game. A `LinesEntry` is one. */
export type LinesTableEntry = Pick<LinesEntry, 'id' | 'score'> &
  Partial<Pick<LinesEntry, 'name' | 'turns' | 'date' | 'day' | 'assisted'>>

/** A line of the table. Only a finished game has an `entry`. */
export interface Row<Entry> extends LinesTableEntry {
  entry?: Entry
  /** Its place, if it has one among the entries that are shown. */
  rank?: number
  isCurrent: boolean
}

/** The first `limit` entries, with the current game in its place, or under them if it has none yet. */
export function rowsOf<Entry extends LinesTableEntry>(
  entries: readonly Entry[],
  limit: number,
  current?: LinesTableEntry,
): Row<Entry>[] {
  const rows: Row<Entry>[] = entries
    .slice(0, limit)
    .map((entry) => ({ ...entry, entry, isCurrent: entry.id === current?.id }))
  const own = rows.find((row) => row.isCurrent)
  // A game that has entered shows once, at the better of its two scores.
  if (current && (!own || current.score > own.score)) {
    if (own) rows.splice(rows.indexOf(own), 1)
    const place = rows.filter((row) => row.score >= current.score).length
    rows.splice(place, 0, { ...current, isCurrent: true })
  }
  return rows.map((row, index) => ({
    ...row,
    rank: index < limit && row.score ? index + 1 : undefined,
  }))
}
