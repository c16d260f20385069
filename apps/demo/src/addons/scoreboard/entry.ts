import { encodeGame, formatRules, turns, type Game, type TurnEvent } from '@lines/core'
import * as v from 'valibot'

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

const EntrySchema = v.object({
  version: v.literal(1),
  id: v.string(),
  record: v.string(),
  rules: v.string(),
  score: count,
  turns: count,
  /** The most balls that one group held. */
  longest: count,
  /** 1 after an undo or a hint. A number, because an index cannot hold a boolean. */
  assisted: v.picklist([0, 1]),
  /** Tells apart games with the same rules and seed. The first is 0. */
  attempt: count,
  hinted: v.boolean(),
  name: v.string(),
  /** When it ended, in milliseconds since 1970, up to the last moment that a `Date` can hold. */
  date: v.pipe(count, v.maxValue(8.64e15)),
  /** The calendar day, if this was that day's game. */
  day: v.optional(v.pipe(v.string(), v.isoDate())),
  /** Whether that game was begun after its day, which keeps it out of a streak. */
  late: v.optional(v.boolean()),
  /** Whether the player has deleted it. It stays in storage, so that it does not enter again. */
  deleted: v.optional(v.boolean()),
  /** When the player last renamed, deleted or restored it. The latest change wins. */
  editedAt: v.optional(count),
})

/** A finished game as it is stored. */
export type Entry = v.InferOutput<typeof EntrySchema>

/** What a record cannot tell about a game. All else in an entry follows from the record. */
export type Details = Pick<
  Entry,
  'attempt' | 'hinted' | 'name' | 'date' | 'day' | 'late' | 'deleted'
>

/** What a player can change in an entry. */
export type Edit = Partial<Pick<Entry, 'name' | 'deleted'>>

/** Whether a stored value is an entry that this version can show. */
export function isEntry(value: unknown): value is Entry {
  return v.is(EntrySchema, value)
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

/** An entry with a change that outranks all earlier ones, even if the clock has been set back. */
export function edited(entry: Entry, edit: Edit): Entry {
  return { ...entry, ...edit, editedAt: Math.max(Date.now(), (entry.editedAt ?? 0) + 1) }
}

/**
 * What to keep of two entries for one game: the higher score, and the name that was given last.
 * A day's result is never replaced. If `entry` adds nothing, this is `earlier` itself.
 */
export function mergeEntry(earlier: Entry | undefined, entry: Entry): Entry {
  if (!earlier) return entry
  const isBetter = entry.score > earlier.score && !earlier.day
  const { name, deleted, editedAt } = entry
  if ((editedAt ?? 0) > (earlier.editedAt ?? 0))
    return { ...(isBetter ? entry : earlier), name, deleted, editedAt }
  return isBetter ? { ...entry, name: earlier.name, editedAt: earlier.editedAt } : earlier
}

/** One entry for each game in a list. Of two for one game, the first counts as the earlier. */
export function mergeEntries(entries: Iterable<Entry>): Entry[] {
  const byId = new Map<string, Entry>()
  for (const entry of entries) byId.set(entry.id, mergeEntry(byId.get(entry.id), entry))
  return [...byId.values()]
}

/** Each group that cleared in a game, in order. */
export function clearsOf(game: Game): Extract<TurnEvent, { type: 'clear' }>[] {
  const clears = []
  for (const { events } of turns(game))
    clears.push(...events.filter((event) => event.type === 'clear'))
  return clears
}
