import { decodeGame } from '@lines/core'
import { isSeconds } from './clock.js'
import { toSaved, type SavedGame, type Summary } from './savedGame.js'

const VERSION = 1

/** The stored text of a game, the best scores, or both. docs/store.md describes the fields. */
export function formatFields(game?: SavedGame, bests?: Record<string, number>): string {
  const text = JSON.stringify({ version: VERSION, ...game, game: game && '', bests })
  // A record needs no escapes, and searching a long one for them would take most of a move's time.
  return game ? text.replace('"game":""', () => `"game":"${game.game}"`) : text
}

/**
 * Reads any stored text as far as its fields.
 * @throws Error if it is damaged, or with the cause `newer-version` if a later release wrote it.
 */
export function parseFields(text: string): Record<string, unknown> {
  const fields = Object(JSON.parse(text)) as Record<string, unknown>
  const version = Number(fields.version)
  if (version !== VERSION)
    throw new Error(`Its version is ${version || 'missing'}.`, {
      cause: version > VERSION ? 'newer-version' : undefined,
    })
  return fields
}

/**
 * Reads the game from a save's fields. It is replayed only if it has no summary of its own.
 * @throws Error with core's code as its cause, if the game cannot be read.
 */
export function parseSavedGame(fields: Record<string, unknown>): SavedGame {
  const game = fields.game as string
  const revision = Number.isSafeInteger(fields.revision) ? (fields.revision as number) : 0
  const ranked = fields.ranked === true
  const secondsUsed = isSeconds(fields.secondsUsed) ? fields.secondsUsed : 0
  const summary = summaryOf(String(game), fields.summary as Partial<Summary> | undefined)
  // With a limit of no moves, an intact record is refused as too long, before any is played.
  const read = decodeGame(game, { maxMoves: summary ? 0 : Infinity })
  if (read.ok) return toSaved({ game: read.game, ranked, secondsUsed }, revision)
  if (summary && read.code === 'too-long')
    return { revision, game: game.trim(), ranked, secondsUsed, summary }
  throw new Error(read.message, { cause: read.code })
}

function summaryOf(record: string, stored?: Partial<Summary>): Summary | undefined {
  const fits =
    stored?.checksum === record.slice(-7) && stored.start?.rules && stored.recent?.every?.(Boolean)
  return fits ? (stored as Summary) : undefined
}
