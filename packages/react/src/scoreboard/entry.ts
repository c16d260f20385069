import { encodeGame, formatRules, type Game, type Result } from '@lines/core'
import * as v from 'valibot'
import { randomName, resultOf, timeAfter } from '../places/gameDocuments.js'
import { hash } from '../places/hash.js'
import { printable } from '../places/printable.js'
import { nameTry } from '../places/tries.js'

/** What a game's record cannot tell about it. */
export interface LinesEntryDetails {
  name: string
  /** When it ended, in milliseconds since 1970. */
  date: number
  /** Tells apart games with the same rules and seed. */
  attempt: number
  /** Whether the player took a hint. */
  hinted: boolean
  /** The calendar day, such as `2027-01-31`, if this was that day's game. Its score is final. */
  day?: string | undefined
  /** Whether that game was begun after its day. */
  late?: boolean | undefined
  /** Whether the player has deleted it. It stays in storage, so that it does not enter again. */
  deleted?: boolean
}

/** A finished game as it is stored. It is plain JSON. */
export interface LinesEntry extends LinesEntryDetails {
  version: 1
  id: string
  /** The whole game, for core's `decodeGame`. */
  record: string
  /** Its rules, as core's `formatRules` writes them. */
  rules: string
  score: number
  turns: number
  /** The most balls that one group held. */
  longest: number
  /** 1 after an undo or a hint. A number, because an index cannot hold a boolean. */
  assisted: 0 | 1
  /** When the player last renamed, deleted or restored it. The latest change wins. */
  editedAt?: number
}

/** What a player can change in an entry. */
export type LinesEntryEdit = Partial<Pick<LinesEntry, 'name' | 'deleted'>>

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

const EntrySchema: v.GenericSchema<LinesEntry> = v.object({
  version: v.literal(1),
  id: v.string(),
  record: v.string(),
  rules: v.string(),
  score: count,
  turns: count,
  longest: count,
  assisted: v.picklist([0, 1]),
  attempt: count,
  hinted: v.boolean(),
  name: v.string(),
  // Up to the last moment that a `Date` can hold.
  date: v.pipe(count, v.maxValue(8.64e15)),
  day: v.optional(v.pipe(v.string(), v.isoDate())),
  late: v.optional(v.boolean()),
  deleted: v.optional(v.boolean()),
  editedAt: v.optional(count),
})

/** Whether a stored value is an entry that this version can show. */
export function isEntry(value: unknown): value is LinesEntry {
  return v.is(EntrySchema, value)
}

/** Checks a value from outside, and gives a copy with only an entry's fields. It replays no game. */
export function checkEntry(value: unknown): Result<{ entry: LinesEntry }, 'bad-entry'> {
  const { issues, output } = v.safeParse(EntrySchema, value, { abortEarly: true })
  if (!issues) return { ok: true, entry: output }
  const field = v.getDotPath(issues[0])
  const message = field
    ? `An entry's ${field} is wrong. ${printable(issues[0].message)}`
    : 'An entry must be an object.'
  return { ok: false, code: 'bad-entry', message }
}

/** @throws TypeError, naming the field, if an entry could not be read back once it was stored. */
export function assertEntry(entry: LinesEntry): void {
  const checked = checkEntry(entry)
  if (!checked.ok) throw new TypeError(checked.message)
}

/**
 * A number for this try. It is random, so players who share a seed and a server do not clash, and a
 * game that a store saves has it again after a reload.
 */
function attemptOf(game: Game): number {
  return parseInt(hash(nameTry(game, randomName())).slice(-10), 36)
}

/** The `id` of a game's entry. It is the same at every turn, so finishing twice makes one entry. */
export function entryId(game: Game, attempt = attemptOf(game)): string {
  return JSON.stringify([formatRules(game.start.rules), game.start.seed, attempt])
}

/** The entry for a game. By default it has no name, and ended now. */
export function entryOf(game: Game, details: Partial<LinesEntryDetails> = {}): LinesEntry {
  const { name = '', date = Date.now(), attempt = attemptOf(game), hinted = false } = details
  const { longest, assisted } = resultOf(game, hinted)
  return {
    ...details,
    name,
    date,
    attempt,
    hinted,
    version: 1,
    id: entryId(game, attempt),
    record: encodeGame(game),
    rules: formatRules(game.start.rules),
    score: game.position.score,
    turns: game.position.turn,
    longest,
    assisted: assisted ? 1 : 0,
  }
}

/** An entry with a change that outranks all earlier ones, even if the clock has been set back. */
export function edited(entry: LinesEntry, edit: LinesEntryEdit): LinesEntry {
  return { ...entry, ...edit, editedAt: timeAfter(entry.editedAt) }
}

/**
 * What to keep of two entries for one game: the higher score, and the name that was given last.
 * A day's result is never replaced. If `entry` adds nothing, this is `earlier` itself.
 */
export function mergeEntry(earlier: LinesEntry | undefined, entry: LinesEntry): LinesEntry {
  if (!earlier) return entry
  const isBetter = entry.score > earlier.score && !earlier.day
  const { name, deleted, editedAt } = entry
  if ((editedAt ?? 0) > (earlier.editedAt ?? 0))
    return { ...(isBetter ? entry : earlier), name, deleted, editedAt }
  return isBetter ? { ...entry, name: earlier.name, editedAt: earlier.editedAt } : earlier
}

/** One entry for each game in a list. Of two for one game, the first counts as the earlier. */
export function mergeEntries(entries: Iterable<LinesEntry>): LinesEntry[] {
  const byId = new Map<string, LinesEntry>()
  for (const entry of entries) byId.set(entry.id, mergeEntry(byId.get(entry.id), entry))
  return [...byId.values()]
}
