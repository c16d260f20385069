// Version 1 of a board's save: the latest game and the bests under KEY, a copy of the bests under
// KEY#best, and a game under each of KEY#game1 to KEY#game41.
import { decodeGame, formatRules, type Game } from '@lines/core'
import type { Branch, GameDocument } from '@lines/core/profile'
import { branchOf, documentOf, latestOpen, randomName, timeAfter } from '../places/gameDocuments.js'
import type { Start } from '../places/gameDocuments.js'
import type { Slots } from '../places/slots.js'

interface OldValue {
  version: number
  revision?: number
  game?: string
  ranked?: boolean
  secondsUsed?: number
  /** By the compact form of an unplayed game with those rules. */
  bests?: Record<string, number>
}

/** What version 1 holds under one key. */
export interface OldSave {
  /** The one played last comes last. */
  games: { game: Game; ranked: boolean; secondsUsed: number }[]
  /** By their rules, as text. */
  bests: Map<string, number>
  /** Removes all that was read, and the key's own game last. */
  remove: () => void
}

// An old tab that finds version 2 under the key itself goes on under KEY#2.
const NAMES = ['#best', ...Array.from({ length: 41 }, (_, i) => `#game${i + 1}`), '', '#2']

/** Reads version 1, if there is any. It throws whatever the storage throws. */
export function readOldSave(slots: Slots): OldSave | undefined {
  const bests = new Map<string, number>()
  const games = new Map<OldValue, Game>()

  // The bests are taken first, so they are kept even if the game beside them is damaged.
  function check(value: OldValue): unknown {
    for (const [record, score] of Object.entries(value.bests ?? {})) {
      const read = decodeGame(record)
      const rules = read.ok && formatRules(read.game.start.rules)
      if (rules && Number.isSafeInteger(score))
        bests.set(rules, Math.max(score, bests.get(rules) ?? 0))
    }
    const read = decodeGame(value.game!, { maxMoves: Infinity })
    if (read.ok) games.set(value, read.game)
    return read.ok || value.version === 2 || (value.bests && !value.game)
  }

  const names = NAMES.filter((name) => slots.read(name, check)?.version === 1)
  // The key's own game is the latest, whatever revision its writer gave it.
  const own = [slots.read('', check), slots.read('#2', check)]
  const rank = ([value]: [OldValue, Game]): number =>
    own.indexOf(value) * 1e15 + (value.revision ?? 0)
  if (!names.length && !bests.size) return undefined
  return {
    bests,
    games: [...games]
      .sort((a, b) => rank(a) - rank(b))
      .map(([{ ranked, secondsUsed = 0 }, game]) => ({
        game,
        ranked: ranked === true,
        secondsUsed: secondsUsed > 0 ? Number(secondsUsed) : 0,
      })),
    remove() {
      for (const name of names) {
        slots.read(name, check)
        slots.write(name, name ? undefined : {})
      }
    },
  }
}

/** An old game as a branch. Its writer is named after its record, so that reading it twice makes one. */
export function oldBranch(game: Game, fields: Partial<Branch>): Branch {
  const branch = branchOf(game, { writes: {}, ...fields })
  return { ...branch, writes: { [branch.record.slice(-12)]: 1 } }
}

/** Hands each old game under a key to `keep`, as a branch of any game that `held` has in its place. */
export function migrateKey(
  slots: Slots,
  held: (start: Start) => GameDocument | undefined,
  keep: (document: GameDocument) => void,
): OldSave | undefined {
  const old = readOldSave(slots)
  let editedAt = 0
  for (const { game, ranked, secondsUsed } of old?.games ?? []) {
    const before = held({ ...game.start, rules: formatRules(game.start.rules) })
    editedAt = timeAfter(editedAt, latestOpen([before])?.branch.editedAt)
    const id = before?.id ?? `game/${randomName()}`
    keep(documentOf(game, oldBranch(game, { secondsUsed, editedAt }), { id, ranked }))
  }
  return old
}
