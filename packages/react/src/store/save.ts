import { createGame, decodeGame, encodeGame, type Game } from '@lines/core'
import { openSlot, type LinesError } from './slot.js'

/** The best score for each set of rules, keyed by `bestKey`. */
export type Bests = Record<string, number>

/** A game, and whether its score may become the best. */
export interface Saved {
  game: Game
  ranked: boolean
}

/** A store's place in local storage. */
export interface Save {
  /** Raises `bests` to the stored ones, and returns the stored game if it is newer than ours. */
  read: () => Saved | undefined
  /** Stores the game and `bests`. Read first, or another tab's work is lost. */
  write: (saved: Saved) => void
}

const VERSION = 1

/** Names a game's rules by the record of an unplayed game, which no release will spell differently. */
export function bestKey({ start: { rules } }: Game): string {
  return encodeGame(createGame({ rules, seed: 0 }))
}

/**
 * Opens the save under `key`. The bests are also kept under `key#best`, which is small enough to
 * be written when the game is not, and survives damage to the game.
 */
export function openSave(key: string, bests: Bests, report: (error: LinesError) => void): Save {
  // Counts writes across tabs. Ours runs ahead while storage is full, so an old save cannot return.
  let revision = 0

  const readFields = (text: string): Record<string, unknown> => {
    const fields = Object(JSON.parse(text)) as Record<string, unknown>
    const version = Number(fields.version)
    if (version !== VERSION)
      throw new Error(`Its version is ${version || 'missing'}.`, {
        cause: version > VERSION && 'newer-version',
      })
    for (const [rules, score] of Object.entries(Object(fields.bests) as Bests))
      if (Number.isSafeInteger(score) && score > (bests[rules] ?? 0)) bests[rules] = score
    return fields
  }
  const readGame = (text: string): Saved & { revision: number } => {
    const fields = readFields(text)
    const read = decodeGame(fields.game as string, { maxMoves: Infinity })
    if (!read.ok) throw new Error(read.message, { cause: read.code })
    return {
      game: read.game,
      ranked: fields.ranked === true,
      revision: Number(fields.revision) || 0,
    }
  }
  // Trouble with the copy costs nothing that the game's own slot does not report.
  const bestSlot = openSlot(`${key}#best`, readFields, () => undefined)
  const gameSlot = openSlot(key, readGame, report)

  return {
    read() {
      bestSlot.readNews()
      const news = gameSlot.readNews()
      if (!news || news.revision < revision) return undefined
      revision = news.revision
      return news
    },
    write({ game, ranked }) {
      bestSlot.write({ version: VERSION, bests })
      gameSlot.write({
        version: VERSION,
        revision: ++revision,
        game: encodeGame(game),
        ranked,
        bests,
      })
    },
  }
}
