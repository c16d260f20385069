import type { Bests } from './bests.js'
import type { GameEntry } from './dealing.js'
import type { LinesError } from './errors.js'
import { formatBests, formatSave, parseFields, parseGames } from './saveFormat.js'
import { openSlot } from './slot.js'

/** A store's place in local storage. */
export interface Save {
  /** Merges in the stored bests, and returns the games stored since our last read or write. */
  readChanges: () => readonly GameEntry[]
  /** Stores a game and the bests. Read first, or another tab's work is lost. */
  write: (entry: GameEntry) => void
}

/**
 * Opens the save under `key`. The bests are also kept under `key#best`, which is small enough to
 * be written when the game is not, and survives damage to the game.
 */
export function openSave(key: string, bests: Bests, report: (error: LinesError) => void): Save {
  // This rises even when a write fails, so an older save cannot replace the game on screen.
  let revision = 0

  // The bests are merged first, so they are kept even if the game beside them is damaged.
  function parseAndMergeBests(text: string): Record<string, unknown> {
    const fields = parseFields(text)
    bests.merge(fields.bests)
    return fields
  }
  // The game's slot holds the bests too, so only its failures need reporting.
  const bestSlot = openSlot(`${key}#best`, parseAndMergeBests, () => undefined)
  const gameSlot = openSlot(key, (text) => parseGames(parseAndMergeBests(text)), report)

  return {
    readChanges() {
      bestSlot.readIfChanged()
      const saved = gameSlot.readIfChanged()
      if (!saved || saved.revision < revision) return []
      revision = saved.revision
      return saved.entries
    },
    write(entry) {
      bestSlot.write(formatBests(bests))
      gameSlot.write(formatSave(entry, bests, ++revision))
    },
  }
}
