import type { Bests } from './bests.js'
import type { GameEntry } from './dealing.js'
import type { LinesError } from './errors.js'
import { idOf, toSaved, type SavedGame } from './savedGame.js'
import { isSameGame, latestFirst, openShelf, withinLimit } from './shelf.js'
import type { LinesStorage } from './state.js'

/** The longest record that `decodeGame` reads. */
const MAX_RECORD_LENGTH = 5e6

/** One store's view of its key. Failures are reported, and never thrown. */
export interface Save {
  /** The games, the latest first, and those of them that others wrote since our last call. */
  read: () => { games: SavedGame[]; changed: SavedGame[] }
  /** Stores a game and the bests, and drops the game with the id `replaced`. */
  write: (entry: GameEntry, replaced?: string) => void
  /** The storage in use, unless it is denied. */
  storage: () => LinesStorage | undefined
}

/** Opens the save under `key`. A game that storage refuses is held for as long as the store lives. */
export function openSave(
  key: string,
  given: LinesStorage | undefined,
  bests: Bests,
  report: (error: LinesError) => void,
): Save {
  let storage = given
  // Even naming local storage may throw, so that waits for `tryStorage`.
  const shelf = openShelf(() => (storage ??= localStorage), key, bests, reportOnce)
  let known: SavedGame[] = []
  let unsaved: SavedGame[] = []
  let lastReported: LinesError['code'] | undefined

  // A lasting fault is reported once, not at every move.
  function reportOnce(code: LinesError['code'], message: string): void {
    if (code !== lastReported) report({ code, message })
    lastReported = code
  }

  function tryStorage(access: () => void): boolean {
    try {
      access()
      return true
    } catch (error) {
      const state = /quota/i.test(String(error)) ? 'full' : 'denied'
      reportOnce(`storage-${state}`, `The game cannot be saved: storage is ${state}.`)
      return false
    }
  }

  /** The latest version of each game, stored or not. */
  function games(): SavedGame[] {
    const all = [...known, ...unsaved].sort(latestFirst)
    const ids = all.map(({ summary }) => idOf(summary))
    return all.filter((_, i) => ids.indexOf(ids[i]!) === i)
  }

  const refresh = (): boolean => tryStorage(() => (known = shelf.read()))

  return {
    storage() {
      if (!storage) tryStorage(() => (storage = localStorage))
      return storage
    },
    read() {
      const before = [...known, ...unsaved]
      refresh()
      const isNew = (game: SavedGame): boolean =>
        !before.some((old) => old.revision === game.revision && old.game === game.game)
      const all = games()
      return { games: all, changed: all.filter(isNew) }
    },
    write(entry, replaced) {
      // What cannot be read first must not be written over.
      const readable = refresh()
      const game = toSaved(entry, (games()[0]?.revision ?? 0) + 1)
      const written =
        readable &&
        tryStorage(() => {
          if (game.game.length > MAX_RECORD_LENGTH) throw new Error('Over the quota of a record.')
          shelf.write(game, replaced)
        })
      unsaved = unsaved.filter((old) => !isSameGame(old, game) && idOf(old.summary) !== replaced)
      if (written) {
        lastReported = undefined
        refresh()
      } else unsaved = withinLimit([game, ...unsaved])
    },
  }
}
