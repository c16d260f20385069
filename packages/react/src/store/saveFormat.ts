import { decodeGame, encodeGame } from '@lines/core'
import type { Bests } from './bests.js'
import type { GameEntry } from './dealing.js'

const VERSION = 1

/** The games in a save. Format 1 holds exactly one. */
export interface SavedGames {
  /** How many times the save has been written, by any tab. */
  revision: number
  entries: readonly GameEntry[]
}

/** The stored text of the best scores alone. */
export function formatBests(bests: Bests): string {
  return JSON.stringify({ version: VERSION, bests: bests.all() })
}

/** The stored text of a game and the best scores. */
export function formatSave({ game, ranked }: GameEntry, bests: Bests, revision: number): string {
  return JSON.stringify({
    version: VERSION,
    revision,
    game: encodeGame(game),
    ranked,
    bests: bests.all(),
  })
}

/**
 * Reads either stored text as far as its fields.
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
 * Reads the games from a save's fields.
 * @throws Error with core's code as its cause, if a game cannot be read.
 */
export function parseGames(fields: Record<string, unknown>): SavedGames {
  const read = decodeGame(fields.game as string, { maxMoves: Infinity })
  if (!read.ok) throw new Error(read.message, { cause: read.code })
  return {
    revision: Number(fields.revision) || 0,
    entries: [{ game: read.game, ranked: fields.ranked === true }],
  }
}
