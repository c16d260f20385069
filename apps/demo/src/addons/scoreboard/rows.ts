import type { Entry } from './entry.js'
import { TOP } from './ranking.js'

/** The game being played, as far as the scoreboard needs it. */
export type LiveGame = Pick<Entry, 'id' | 'score' | 'turns' | 'assisted'>

/** A line of the scoreboard. Only a finished game has an `entry`. */
export interface Row extends LiveGame {
  entry?: Entry
  /** Its place, if it has one among the entries that are shown. */
  rank?: number
  live: boolean
}

/** The top entries, with the live game in its place among them, or under them if it has none yet. */
export function rowsOf(top: Entry[], live?: LiveGame): Row[] {
  const rows: Row[] = top.map((entry) => ({ ...entry, entry, live: entry.id === live?.id }))
  const own = top.find((entry) => entry.id === live?.id)
  // A game that has entered shows once, at the better of its two scores.
  if (live && (!own || live.score > own.score)) {
    if (own) rows.splice(top.indexOf(own), 1)
    rows.splice(rows.filter((row) => row.score >= live.score).length, 0, { ...live, live: true })
  }
  return rows.map((row, index) => ({
    ...row,
    rank: index < Math.max(TOP, top.length) && row.score ? index + 1 : undefined,
  }))
}
