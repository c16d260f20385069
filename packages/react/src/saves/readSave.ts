import { parseRules, type Game, type Rules } from '@lines/core'
import { unlessItFails } from '../places/failures.js'
import { gameOf, latestOpen } from '../places/gameDocuments.js'
import { openSlots, type LinesStorage } from '../places/slots.js'
import { openKey } from './keySaves.js'
import { openShelves } from './shelves.js'

/** What is saved under one `storageKey`. */
export interface LinesSave {
  /** The games, the most recently played first, each with what its clock has counted. */
  readonly games: readonly { readonly game: Game; readonly secondsUsed: number }[]
  /** The best score for each set of rules. */
  readonly bests: readonly { readonly rules: Rules; readonly score: number }[]
}

/**
 * Reads the games and best scores under a key, from local storage unless another is given. It
 * replays every game, never writes or throws, and leaves out whatever cannot be read.
 */
export function readLinesSave(storageKey: string, storage?: LinesStorage): LinesSave {
  // Opening a key may migrate it, so that is done to a copy.
  const changes = new Map<string, string | null>()
  const copy: LinesStorage = {
    getItem: (key) =>
      changes.has(key) ? changes.get(key)! : (storage ?? localStorage).getItem(key),
    setItem: (key, text) => void changes.set(key, text),
    removeItem: (key) => void changes.set(key, null),
  }
  return unlessItFails(() => readAll(storageKey, copy)) ?? { games: [], bests: [] }
}

function readAll(key: string, storage: LinesStorage): LinesSave {
  openKey(key, storage, () => undefined)
  const { head, shelf, game } = openShelves(openSlots(key, () => storage))
  const allRules = [...new Set(head()?.rules)]
  const documents = new Set(allRules.flatMap((rules) => shelf(rules).games).map(game))
  return {
    games: [...documents]
      .flatMap((document) => latestOpen([document])?.branch ?? [])
      .sort((a, b) => b.editedAt - a.editedAt)
      .map((branch) => ({ game: gameOf(branch)!, secondsUsed: branch.secondsUsed })),
    bests: allRules.flatMap((text) => {
      const [read, score] = [parseRules(text), shelf(text).best]
      return read.ok && score ? { rules: read.rules, score } : []
    }),
  }
}
