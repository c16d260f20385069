import { decodeGame, formatRules, type Game } from '@lines/core'
import * as v from 'valibot'
import { dayOfGame } from './days.js'
import { entryOf, isEntry, type Entry } from '../addons/scoreboard/entry.js'
import type { Words } from '../words/en.js'

/** All that a player has stored. It holds no score: importing replays each record. */
export interface Backup {
  settings: Record<string, unknown>
  /** Finished games: `record`, `name`, `date`, `attempt`, `hinted`, and a Daily's `day`. */
  games: unknown[]
  /** Games in progress: `mode`, `record`, `attempt` and `hinted`. */
  playing: unknown[]
}

/** Why a game was not imported. */
export interface Skip {
  reason: keyof Words['skips']
  detail?: string
}

const FORMAT = 'lines-backup'
const VERSION = 1

const Fields = v.fallback(v.record(v.string(), v.unknown()), {})
const Heading = v.pipe(
  v.string(),
  v.trim(),
  v.parseJson(),
  v.looseObject({ format: v.literal(FORMAT), version: v.number() }),
)
const Body = v.object({
  version: v.literal(VERSION),
  settings: Fields,
  games: v.array(v.unknown()),
  playing: v.fallback(v.array(v.unknown()), []),
})

/** Any value as fields: those of an object, and otherwise none. */
export const fieldsOf = (value: unknown): Record<string, unknown> => v.parse(Fields, value)

/** The text of a backup's file. */
export function formatBackup({ settings, games, playing }: Backup): string {
  const brief = games.map(fieldsOf).map(({ record, name, date, attempt, hinted, day }) => ({
    record,
    name,
    date,
    attempt,
    hinted,
    day,
  }))
  return JSON.stringify(
    { format: FORMAT, version: VERSION, settings, playing, games: brief },
    null,
    1,
  )
}

/** The backup in a file's text, or the key of the words that say why there is none. */
export function parseBackup(text: string): Backup | 'notBackup' | 'newerBackup' {
  const heading = v.safeParse(Heading, text)
  if (!heading.success) return 'notBackup'
  if (heading.output.version > VERSION) return 'newerBackup'
  const body = v.safeParse(Body, heading.output)
  return body.success ? body.output : 'notBackup'
}

/** Replays a backed-up game. */
export function replayItem(item: unknown): Game | Skip {
  const read = decodeGame(fieldsOf(item).record as string)
  return read.ok ? read.game : { reason: 'record', detail: read.message }
}

/** The entry that a finished game of a backup has earned. */
export function verifyGame(item: unknown): Entry | Skip {
  const game = replayItem(item)
  if ('reason' in game) return game
  const { name = '', date, attempt = 0, hinted, day } = fieldsOf(item)
  const isDaily = day !== undefined && day !== null
  const entry = entryOf(game, {
    name,
    date,
    attempt,
    hinted: hinted === true,
    day: isDaily ? day : undefined,
  } as Entry)
  const isThatDaily =
    day === dayOfGame(game) && attempt === 0 && formatRules(game.start.rules) === 'standard'
  if (!isEntry(entry) || (isDaily && !isThatDaily)) return { reason: 'details' }
  if (game.start.board || !(entry.score || isDaily)) return { reason: 'unranked' }
  return game.position.over || isDaily ? entry : { reason: 'unfinished' }
}
