import type { GameDocument } from '@lines/core/profile'
import { migrateKey } from '../migrations/board.js'
import { isFull } from '../places/failures.js'
import { inState, latestOpen, type Start } from '../places/gameDocuments.js'
import { AsyncStorageError, openSlots } from '../places/slots.js'
import type { LinesError, LinesStorage } from '../places/slots.js'
import { openCrashCopy } from './crashCopy.js'
import { isWanted, type Saves } from './saves.js'
import { mergeInPlace, openShelves, placeOf } from './shelves.js'

// A browser sends no `storage` event to the page that wrote, so its stores tell each other.
const neighbours = new Set<(key: string, storage: LinesStorage | undefined) => void>()

/**
 * Opens the games under a `storageKey`. What storage refuses is held, and tried again at the next write.
 * @throws TypeError if the storage is asynchronous.
 */
export function openKey(
  key: string,
  given: LinesStorage | undefined,
  report: (error: LinesError) => void,
): Saves {
  let found = given
  // Even naming local storage may throw, so that waits for `tryStorage`.
  const storage = (): LinesStorage => (found ??= localStorage)
  const slots = openSlots(key, storage, reportOnce)
  const shelves = openShelves(slots)
  const copy = given ? undefined : openCrashCopy(key)
  const unsaved = new Map<string, GameDocument>()
  const reported = new Set<LinesError['code']>()
  let hasNews = false
  let knownRevision: number | undefined

  // A lasting fault is reported once, not at every move.
  function reportOnce(error: LinesError): void {
    if (!reported.has(error.code)) report(error)
    reported.add(error.code)
  }

  function tryStorage<T>(work: () => T): T | undefined {
    try {
      return work()
    } catch (error) {
      if (error instanceof AsyncStorageError) throw error
      const state = isFull(error) ? 'full' : 'denied'
      const message = `The game cannot be saved: storage is ${state}.`
      return void reportOnce({ code: `storage-${state}`, message })
    }
  }

  function noteNews(): void {
    hasNews = true
    slots.forget()
  }

  function lookForNews(): void {
    slots.forget('#head')
    const { revision } = shelves.head() ?? {}
    if (revision !== knownRevision) noteNews()
    knownRevision = revision
  }

  function get(start: Partial<Start>): GameDocument | undefined {
    const [stored, held] = [tryStorage(() => shelves.game(start)), unsaved.get(placeOf(start))]
    return held ? mergeInPlace(stored, held) : stored
  }

  function latest(wanted: Partial<Start>): GameDocument | undefined {
    const listed = tryStorage(() =>
      (wanted.rules ? [wanted.rules] : [...new Set(shelves.head()?.rules)]).flatMap(
        (rules) => shelves.shelf(rules).games,
      ),
    )
    // Another device may have written over the list, so a game is also looked for in its own place.
    for (const start of [...[...unsaved.values()].reverse(), ...(listed ?? []), wanted]) {
      const document = isWanted(start, wanted) ? get(start) : undefined
      if (latestOpen([document])) return document
    }
    return undefined
  }

  function hold(document: GameDocument): void {
    const place = placeOf(document)
    const held = mergeInPlace(unsaved.get(place), document)
    unsaved.delete(place)
    unsaved.set(place, held)
  }

  function writeHeld(): void {
    lookForNews()
    // The key itself only says that the latest game is wanted: a host removes it to drop that game.
    if (!storage().getItem(key)) storage().setItem(key, '{"version":2}')
    for (const [place, document] of unsaved) {
      const kept = shelves.put(document)
      unsaved.delete(place)
      copy?.write(place, kept, shelves.head()!)
    }
    for (const [rules, best] of old?.bests ?? []) shelves.raiseBest(rules, best)
    knownRevision = shelves.head()?.revision
    old?.remove()
    old = undefined
    reported.delete('storage-full')
    reported.delete('storage-denied')
  }

  function tellNeighbours(): void {
    for (const neighbour of [...neighbours]) neighbour(key, found)
  }

  function restore(lost: GameDocument[]): void {
    if (!lost.length) return
    lost.forEach(hold)
    tryStorage(writeHeld)
    noteNews()
    tellNeighbours()
  }

  let old = tryStorage(() => {
    const head = shelves.head()
    knownRevision = head?.revision
    void copy?.lostSince(head).then(restore)
    const dropped = head && !storage().getItem(key) && latest({})
    if (dropped)
      hold({ ...dropped, branches: dropped.branches.map((each) => inState(each, 'left')) })
    return migrateKey(slots, get, hold)
  })
  if (old ?? unsaved.size) tryStorage(writeHeld)

  return {
    latest,
    tellNeighbours,
    isReady: () => true,
    lastWriteAt: () => knownRevision,
    hasNews() {
      tryStorage(lookForNews)
      const had = hasNews
      hasNews = false
      return had
    },
    get(document) {
      const kept = get(document)
      if (kept?.id === document.id) return kept
      // A game stays on its board if the host has removed the keys, but not if a restart dropped it.
      return latest({}) ? undefined : document
    },
    bestOf: (rules) =>
      Math.max(tryStorage(() => shelves.shelf(rules).best) ?? 0, old?.bests.get(rules) ?? 0),
    put(document) {
      hold(document)
      tryStorage(writeHeld)
      return get(document)
    },
    connect(onNews) {
      const page = globalThis.document?.defaultView
      const onStorage = (): void => (noteNews(), onNews())
      const disconnectCopy = copy?.connect(page)
      const neighbour = (written: string, to?: LinesStorage): unknown =>
        written === key && to === found && onNews()
      neighbours.add(neighbour)
      page?.addEventListener('storage', onStorage)
      return () => {
        neighbours.delete(neighbour)
        page?.removeEventListener('storage', onStorage)
        disconnectCopy?.()
      }
    },
  }
}
