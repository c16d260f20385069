// Version 1 of the demo's storage: its keys in local storage, and its database of results.
import { encodeGame, seek, type Game } from '@lines/core'
import { isSame, type LinesDocument } from '@lines/core/profile'
import { answerTo } from '../places/database.js'
import { unlessItFails } from '../places/failures.js'
import { isPlayed } from '../places/gameDocuments.js'
import { hash } from '../places/hash.js'
import { openSlots } from '../places/slots.js'
import { readOldSave } from './board.js'
import { inOldDatabase, oldKeys } from './demoPlaces.js'
import { bestItem, dayOf, EDITED, fieldsOf, playingItem, progressItems } from './items.js'
import { resultItem, settingItems, type Fields, type Item } from './items.js'

/** What version 1 holds in this browser. */
export interface OldDemo {
  items: Item[]
  /** If anything could not be read: a document of no known kind, which keeps it as it was. */
  unread: (skipped: readonly string[]) => LinesDocument | undefined
  /** Removes what was read. What an old tab has written since stays for the next start. */
  remove: () => Promise<void>
}

/** Reads version 1's keys, together with the rows that were found in its database. */
export function readOldDemo(found: unknown[]): OldDemo {
  const rows = found.map(fieldsOf)
  const texts = new Map(oldKeys().map((key) => [key, localStorage.getItem(key)]))
  const under = (prefix: string): string[] =>
    [...texts.keys()].filter((key) => key.startsWith(prefix))
  const nameOf = (row: Fields): string => `result ${hash(JSON.stringify(row))}`
  const saves = new Set(
    [...under('lines:game:'), ...under('lines:puzzle')].map((key) => key.split('#')[0]!),
  )
  let isDamaged = [...texts.keys()].some((key) => stored(key).version !== 1)

  return {
    items: [
      ...rows.map((row) => ({ ...resultItem(row, '', EDITED.here), name: nameOf(row) })),
      ...under('lines:result:').map((key) => resultItem(stored(key), key)),
      ...[...saves].flatMap((key) => saveItems(key, () => (isDamaged = true))),
      ...under('lines:attempt:').flatMap(bestOfAttempt),
      ...progressItems(stored('lines:progress')),
      ...settingItems(stored('lines:settings'), EDITED.here),
    ],
    unread(skipped) {
      const kept = {
        keys: Object.fromEntries(texts),
        rows: rows.filter((row) => skipped.includes(nameOf(row))),
      }
      const id = `unread/${hash(JSON.stringify(kept))}`
      return isDamaged || skipped.length ? { id, version: 1, ...kept } : undefined
    },
    async remove() {
      async function removeRow(store: IDBObjectStore, row: Fields): Promise<void> {
        if (isSame(await answerTo(store.get(row.id as string)), row)) store.delete(row.id as string)
      }
      if (rows.length)
        await inOldDatabase('readwrite', (store) =>
          Promise.all(rows.map((row) => removeRow(store, row))),
        )
      // A game is known by its attempt too, so that goes after its save.
      const attempts = under('lines:attempt:')
      for (const key of [...under('').filter((key) => !attempts.includes(key)), ...attempts])
        if (localStorage.getItem(key) === texts.get(key)) localStorage.removeItem(key)
    },
  }
}

function stored(key: string): Fields {
  return fieldsOf(unlessItFails((): unknown => JSON.parse(localStorage.getItem(key)!)))
}

function saveItems(key: string, onDamage: () => void): Item[] {
  const { games = [], bests = [] } = readOldSave(openSlots(key, () => localStorage, onDamage)) ?? {}
  const name = key.replace(/^lines:(game:)?/, '')
  const gameItems = games.flatMap(({ game, secondsUsed }, i) => {
    const attempt = [`lines:attempt:${name}/${dayOf(game)}`, `lines:attempt:${name}`]
      .map(stored)
      .find(({ seed }) => seed === game.start.seed)
    const mode = name === 'practice' ? `practice/${originOf(game, attempt?.origin)}` : name
    const fields = { ...attempt, record: encodeGame(game), mode, secondsUsed }
    return isPlayed(game) ? playingItem(fields, key, i + 1) : []
  })
  // A Daily's save counted practice too, so only its results say what its best is.
  const keepsBest = !['daily', 'practice', 'puzzle'].includes(name)
  return [...gameItems, ...[...(keepsBest ? bests : [])].map(([, score]) => bestItem(name, score))]
}

/** The game that practice went on from, of which only the checksum was kept. Failing that, it is its own. */
function originOf(game: Game, checksum: unknown): string {
  for (let turn = 0; turn <= Math.min(game.position.turn, 1000); turn++) {
    const record = encodeGame({ ...seek(game, turn), undos: 0 })
    if (record.endsWith(String(checksum))) return record
  }
  return encodeGame(game)
}

function bestOfAttempt(key: string): Item[] {
  const { best, bestBefore } = stored(key)
  const score = Math.max(Number(best) || 0, Number(bestBefore) || 0)
  const mode = key.replace('lines:attempt:', '')
  return score && !mode.startsWith('daily') ? [bestItem(mode, score)] : []
}
