import type { Bests } from './bests.js'
import type { LinesError } from './errors.js'
import { idOf, isPlayed, type SavedGame } from './savedGame.js'
import { formatFields, parseFields, parseSavedGame } from './saveFormat.js'
import { openSlot } from './slot.js'
import type { LinesStorage } from './state.js'

/** How many played games a key keeps. It keeps as many untouched ones, which are counted apart. */
export const KEPT_GAMES = 20

/** All that is stored under one key. Each call throws whatever the storage throws. */
export interface Shelf {
  /** Merges in the stored bests, and returns the games, the most recently played first. */
  read: () => SavedGame[]
  /** Stores a game as the most recent, and then drops the one with the id `replaced`. Read first. */
  write: (game: SavedGame, replaced?: string) => void
}

/**
 * Opens what is under `key`. The key itself holds the latest game, and every game has a place of
 * its own as well, because a tab of an earlier release writes over the key whatever it holds.
 */
export function openShelf(
  storage: () => LinesStorage,
  key: string,
  bests: Bests,
  report?: (code: LinesError['code'], message: string) => void,
): Shelf {
  // The bests are merged first, so they are kept even if the game beside them is damaged.
  function parseAndMergeBests(text: string): Record<string, unknown> {
    const fields = parseFields(text)
    bests.merge(fields.bests)
    return fields
  }
  const parse = (text: string): SavedGame => parseSavedGame(parseAndMergeBests(text))
  const bestSlot = openSlot(storage, `${key}#best`, parseAndMergeBests)
  const latestSlot = openSlot(storage, key, parse, report)
  // One place is spare, for a game that an earlier release left under the key alone.
  const places = Array.from({ length: 2 * KEPT_GAMES + 1 }, (_, i) =>
    openSlot(storage, `${key}#game${i + 1}`, parse, report),
  )
  // What the last read found.
  let placed: (SavedGame | undefined)[] = []
  let latest: SavedGame | undefined
  let games: SavedGame[] = []

  function place(game: SavedGame): void {
    const own = placed.findIndex((other) => other && isSameGame(other, game))
    const index = own < 0 ? placed.indexOf(undefined) : own
    if (placed[index]?.revision === game.revision && placed[index].game === game.game) return
    places[index]!.write(formatFields(game), game)
    placed[index] = game
  }

  function removeAllBut(kept: SavedGame[]): void {
    const ids = kept.map(({ summary }) => idOf(summary))
    placed.forEach((game, index) => {
      if (!game || ids.includes(idOf(game.summary))) return
      places[index]!.remove()
      placed[index] = undefined
    })
  }

  return {
    read() {
      bestSlot.read()
      const stored = latestSlot.read()
      placed = places.map((slot) => slot.read())
      const others = placed
        .filter((game): game is SavedGame => !!game && !(stored && isSameGame(game, stored)))
        .sort(latestFirst)
      // The key's own game is the latest, whatever revision its writer gave it.
      latest = stored && {
        ...stored,
        revision: Math.max(stored.revision, (others[0]?.revision ?? 0) + 1),
      }
      // A host may remove the key to drop its game, so that game's copy goes too.
      games = latest ? [latest, ...others] : others.slice(1)
      return games
    },
    write(game, replaced) {
      const others = games.filter(
        (other) => !isSameGame(other, game) && idOf(other.summary) !== replaced,
      )
      unlessItFails(() => bestSlot.write(formatFields(undefined, bests.all())))
      // Nothing is written over or removed until what takes its place is safe.
      if (latest && others.includes(latest)) place(latest)
      latestSlot.write(formatFields(game, bests.all()), game)
      unlessItFails(() => {
        removeAllBut(withinLimit([game, ...others]))
        place(game)
      })
    },
  }
}

/** Sorts games by when they were last played. */
export function latestFirst(a: SavedGame, b: SavedGame): number {
  return b.revision - a.revision
}

/** Whether two saves are of one game, perhaps at different turns. */
export function isSameGame(a: SavedGame, b: SavedGame): boolean {
  return idOf(a.summary) === idOf(b.summary)
}

/** The games that a key keeps, out of a list that has the latest first. */
export function withinLimit(games: SavedGame[]): SavedGame[] {
  let played = 0
  let untouched = 0
  return games.filter((game) => (isPlayed(game) ? ++played : ++untouched) <= KEPT_GAMES)
}

function unlessItFails(writeCopy: () => void): void {
  try {
    writeCopy()
  } catch {
    // The key itself holds the same, so only its failures are reported.
  }
}
