import { decodeGame, startsFrom, type Game } from '@lines/core'
import { entryOf, type LinesEntry } from '@lines/react/scoreboard'
import * as v from 'valibot'
import type { PageWords } from '../words/pages/en.js'
import { dayOfGame } from './days.js'
import { onDay, optionsOf, readyModes, type Mode } from './modes.js'
import { modeAt } from './routes.js'
import { NameSchema } from './settings.js'

const FORMAT = 'lines-backup'
const VERSION = 1

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const fields = v.fallback(v.record(v.string(), v.unknown()), {})
const list = v.fallback(v.array(v.unknown()), [])

const HeadingSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ format: v.literal(FORMAT), version: v.number() }),
)

// The items are checked one by one, so that a damaged one costs no other.
const BackupSchema = v.object({
  version: v.literal(VERSION),
  settings: fields,
  progress: fields,
  games: v.array(v.unknown()),
  playing: list,
  bests: list,
})

// As milliseconds these would be dates before 1974, so they are seconds since 2001.
const looksLikeSeconds = (date: number): boolean => date >= 1e9 && date < 1e11
const DateSchema = v.pipe(
  v.number(),
  v.transform((date) => Math.round(looksLikeSeconds(date) ? date * 1000 : date)),
  v.minValue(0),
  v.maxValue(Date.UTC(9999, 0)),
)

const tryFields = {
  record: v.string(),
  attempt: v.nullish(count, 0),
  hinted: v.fallback(v.boolean(), false),
  late: v.fallback(v.optional(v.literal(true)), undefined),
}
const FinishedSchema = v.object({
  ...tryFields,
  name: v.nullish(NameSchema, ''),
  date: DateSchema,
  day: v.nullish(v.string()),
  deleted: v.fallback(v.optional(v.literal(true)), undefined),
})
const PlayingSchema = v.object({
  ...tryFields,
  mode: v.string(),
  /** The time that a timed game has used, which no record holds. */
  secondsUsed: v.optional(v.pipe(v.number(), v.minValue(0))),
})
const BestSchema = v.object({ mode: v.string(), score: count })

/** A backup, with its items still unchecked. A game's score is not in it: importing replays each. */
export type Backup = v.InferOutput<typeof BackupSchema>

/** A game in progress as a backup holds it. */
export type PlayingItem = v.InferOutput<typeof PlayingSchema>

/** A mode's best score, which an abandoned game may hold, so that no record is left to prove it. */
export type BestItem = v.InferOutput<typeof BestSchema>

/** Why a game was not imported. */
export interface Skip {
  reason: keyof PageWords['skips']
  detail?: string
}

/** The text of a backup's file. */
export function formatBackup(parts: {
  settings: object
  progress?: object
  games: readonly LinesEntry[]
  playing: PlayingItem[]
  bests: BestItem[]
}): string {
  // A day whose result was deleted has still been played.
  const games = parts.games
    .filter(({ deleted, day }) => !deleted || day)
    .map(({ record, name, date, attempt, hinted, day, late, deleted }) => ({
      ...{ record, name, date, attempt, hinted, day, late },
      deleted: deleted || undefined,
    }))
  return JSON.stringify({ format: FORMAT, version: VERSION, ...parts, games }, null, 1)
}

/** Whether some text is meant as a backup, whole or not. */
export function looksLikeBackup(text: string): boolean {
  return text.includes(FORMAT) || /^\s*\{\s*"/.test(text)
}

/** The backup in some text, or the key of the words that say why there is none. */
export function parseBackup(text: string): Backup | 'notBackup' | 'newerBackup' {
  // Mail and chat put words around it, quote its lines, and indent them with no-break spaces.
  const unquoted = text.replace(/^[>\s]+/gm, '')
  const json = unquoted.slice(unquoted.search(/\{\s*"/), unquoted.lastIndexOf('}') + 1)
  const heading = v.safeParse(HeadingSchema, json)
  if (!heading.success) return 'notBackup'
  if (heading.output.version > VERSION) return 'newerBackup'
  const backup = v.safeParse(BackupSchema, heading.output)
  return backup.success ? backup.output : 'notBackup'
}

/** The entry that a finished game of a backup has earned. */
export function readFinished(item: unknown): LinesEntry | Skip {
  const game = replay(item)
  if ('reason' in game) return game
  const read = v.safeParse(FinishedSchema, item)
  if (!read.success) return damaged(read.issues)
  const { day, attempt } = read.output
  const isThatDay = (mode: Mode): boolean => startsFrom(game, optionsOf(onDay(mode, day!)))
  if (day && (attempt || day !== dayOfGame(game) || !readyModes.some(isThatDay)))
    return { reason: 'details', detail: 'day' }
  if (game.start.board || !(game.position.score || day)) return { reason: 'unranked' }
  if (!game.position.over && !day) return { reason: 'unfinished' }
  return entryOf(game, { ...read.output, day: day || undefined })
}

/** A game in progress of a backup, with the mode that it belongs to. */
export function readPlaying(
  item: unknown,
): (Omit<PlayingItem, 'mode'> & { mode: Mode; game: Game }) | Skip {
  const game = replay(item)
  if ('reason' in game) return game
  const read = v.safeParse(PlayingSchema, item)
  if (!read.success) return damaged(read.issues)
  const named = modeAt(read.output.mode)
  const mode = named && onDay(named, dayOfGame(game) ?? '')
  if (mode?.kept !== 'each' || !startsFrom(game, optionsOf(mode)))
    return { reason: 'details', detail: 'mode' }
  return { ...read.output, mode, game }
}

/** The best scores of a backup that can be read. */
export function readBests({ bests }: Backup): { mode: Mode; score: number }[] {
  return bests.flatMap((item) => {
    if (!v.is(BestSchema, item)) return []
    const mode = modeAt(item.mode)
    return mode?.ranks === 'always' ? { mode, score: item.score } : []
  })
}

function replay(item: unknown): Game | Skip {
  if (!v.is(v.object({ record: v.string() }), item)) return { reason: 'record' }
  const read = decodeGame(item.record)
  return read.ok ? read.game : { reason: 'record', detail: read.message }
}

function damaged(issues: v.BaseIssue<unknown>[]): Skip {
  return { reason: 'details', detail: issues.map((issue) => v.getDotPath(issue)).join(', ') }
}
