import * as v from 'valibot'
import { byRank, improves, type Entry } from './entry.js'

/** Running sums for one set of rules, so that no view has to read every game. */
export interface Totals {
  rules: string
  games: number
  points: number
  longest: number
}

/** What the scoreboard shows for one set of rules. */
export interface Standings {
  top: Entry[]
  /** The top games that had no undo or hint. */
  fairTop: Entry[]
  /** The latest games, newest first. */
  recent: Entry[]
  /** The latest unbroken run of Dailies. */
  dailies: Entry[]
  totals: Totals
}

/** How many games the scoreboard lists. */
export const TOP = 10

/** How many games the chart shows. */
export const RECENT = 20

/** The standings before any game. */
export function noStandings(rules: string): Standings {
  return { top: [], fairTop: [], recent: [], dailies: [], totals: totalsOrZeros(rules) }
}

const whole = v.pipe(v.number(), v.safeInteger())
const TotalsSchema = v.object({ rules: v.string(), games: whole, points: whole, longest: whole })

/** Stored totals, or zeros in place of missing or damaged ones. */
export function totalsOrZeros(rules: string, totals?: Totals): Totals {
  return v.is(TotalsSchema, totals) ? totals : { rules, games: 0, points: 0, longest: 0 }
}

/** Totals with one more game in them, or with a game that has replaced its `earlier` self. */
export function addToTotals(totals: Totals, entry: Entry, earlier?: Entry): Totals {
  return {
    rules: totals.rules,
    games: totals.games + Number(entry.score > 0 && !earlier?.score),
    points: totals.points + entry.score - (earlier?.score ?? 0),
    longest: Math.max(totals.longest, entry.longest),
  }
}

/** The standings with an entry that is not in storage. */
export function withEntry(standings: Standings, entry: Entry): Standings {
  const { top, fairTop, recent, dailies, totals } = standings
  const earlier = [...top, ...fairTop, ...recent, ...dailies].find(({ id }) => id === entry.id)
  if (!improves(entry, earlier)) return standings
  const merge = (list: Entry[], belongs: unknown): Entry[] => [
    ...list.filter(({ id }) => id !== entry.id),
    ...(belongs ? [entry] : []),
  ]
  return {
    top: merge(top, entry.score).sort(byRank).slice(0, TOP),
    fairTop: merge(fairTop, entry.score && !entry.assisted)
      .sort(byRank)
      .slice(0, TOP),
    recent: merge(recent, entry.score)
      .sort((a, b) => b.date - a.date)
      .slice(0, RECENT),
    dailies: merge(dailies, entry.day),
    totals: addToTotals(totals, entry, earlier),
  }
}
