import { encodeGame, formatRules, redo, seek, type Game, type TurnEvent } from '@lines/core'
import * as v from 'valibot'

/** What a record cannot tell about a game. */
export interface Details {
  /** Tells apart games with the same rules and seed. The first is 0. */
  attempt: number
  hinted: boolean
  name: string
  /** When it ended, in milliseconds since 1970. */
  date: number
  /** The calendar day, if this was that day's Daily. */
  day?: string
}

/** A finished game as it is stored. Everything beyond its details follows from `record`. */
export interface Entry extends Details {
  version: 1
  id: string
  record: string
  rules: string
  score: number
  turns: number
  /** The most balls that one group held. */
  longest: number
  /** 1 after an undo or a hint. A number, because an index cannot hold a boolean. */
  assisted: 0 | 1
}

/** Names a game, whatever turn it is at, so that finishing it twice makes one entry. */
export function entryId({ start }: Game, attempt: number): string {
  return JSON.stringify([formatRules(start.rules), start.seed, attempt])
}

/** The entry for a game. */
export function entryOf(game: Game, details: Details): Entry {
  return {
    ...details,
    version: 1,
    id: entryId(game, details.attempt),
    record: encodeGame(game),
    rules: formatRules(game.start.rules),
    score: game.position.score,
    turns: game.position.turn,
    longest: clearsOf(game).reduce((most, { cells }) => Math.max(most, cells.length), 0),
    assisted: game.undos || details.hinted ? 1 : 0,
  }
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

const EntrySchema = v.object({
  version: v.literal(1),
  id: v.string(),
  record: v.string(),
  rules: v.string(),
  name: v.string(),
  day: v.optional(v.pipe(v.string(), v.isoDate())),
  score: count,
  turns: count,
  longest: count,
  attempt: count,
  // The last moment that a `Date` can hold.
  date: v.pipe(count, v.maxValue(8.64e15)),
})

/** Whether a stored value is an entry that this version can show. */
export function isEntry(value: unknown): value is Entry {
  return v.is(EntrySchema, value)
}

/** Orders the scoreboard: higher scores first, and of equal ones the earlier. */
export function byRank(a: Pick<Entry, 'score' | 'date'>, b: Pick<Entry, 'score' | 'date'>): number {
  return b.score - a.score || a.date - b.date
}

/** Whether an entry adds anything to an `earlier` one of the same game. A Daily is never replaced. */
export function improves(entry: Entry, earlier?: Entry): boolean {
  return !earlier || (entry.score > earlier.score && !earlier.day)
}

/** Each group that cleared in a game, in order. */
export function clearsOf(game: Game): Extract<TurnEvent, { type: 'clear' }>[] {
  const clears = []
  for (let at = seek(game, 0); at.position.turn < game.position.turn;) {
    at = redo(at)
    clears.push(...at.events.filter((event) => event.type === 'clear'))
  }
  return clears
}
