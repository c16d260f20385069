import { decodeGame, type Game, type Rules } from '@lines/core'
import { createBests } from './bests.js'
import { openSave } from './save.js'
import { isPlayed, restore } from './savedGame.js'
import { KEPT_GAMES } from './shelf.js'
import type { LinesStorage } from './state.js'

/** What is saved under one `storageKey`. */
export interface LinesSave {
  /** Up to 20 games, the most recently played first, each with what its clock has counted. */
  readonly games: readonly { readonly game: Game; readonly secondsUsed: number }[]
  /** The best score for each set of rules. */
  readonly bests: readonly { readonly rules: Rules; readonly score: number }[]
}

/**
 * Reads the games and best scores under a key, from local storage unless another is given. It
 * replays every game, never writes or throws, and leaves out whatever cannot be read.
 */
export function readLinesSave(storageKey: string, storage?: LinesStorage): LinesSave {
  const bests = createBests()
  const { games } = openSave(storageKey, storage, bests, () => undefined).read()
  // Untouched games are listed only as far as the played ones leave room.
  let room = KEPT_GAMES - games.filter(isPlayed).length
  return {
    games: games
      .filter((saved) => isPlayed(saved) || room-- > 0)
      .flatMap((saved) => {
        const game = restore(saved)
        return game ? { game, secondsUsed: saved.secondsUsed ?? 0 } : []
      }),
    bests: Object.entries(bests.all()).flatMap(([record, score]) => {
      const read = decodeGame(record)
      return read.ok ? { rules: read.game.start.rules, score } : []
    }),
  }
}
