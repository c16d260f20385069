import { mergeGames, type GameDocument } from '@lines/core/profile'
import {
  gameOf,
  isGameDocument,
  latestOpen,
  timeAfter,
  type Start,
} from '../places/gameDocuments.js'
import type { Slots } from '../places/slots.js'
import type { Stamps } from './crashCopy.js'

/** What a key holds. Every write changes it, so one read tells whether anything else must be read. */
interface Head extends Stamps {
  /** Each set of rules that has a shelf, the one played last first. */
  readonly rules: readonly string[]
}

/** What is kept of one set of rules. A storage cannot list its keys, so this does. */
interface Shelf {
  readonly best: number
  /** The one played last comes first. */
  readonly games: readonly Start[]
}

/** The games and bests under a key. Each call throws whatever the storage throws. */
export interface Shelves {
  head: () => Head | undefined
  shelf: (rules: string) => Shelf
  game: (start: Partial<Start>) => GameDocument | undefined
  /** Merges a game into its place, or drops it if it has no open branch. Returns what is kept. */
  put: (document: GameDocument) => GameDocument | undefined
  raiseBest: (rules: string, best: number) => void
}

/** The place of a game. Its start alone decides it, so two devices never take one place for two games. */
export function placeOf({ rules, seed, board }: Partial<Start>): string {
  return `#game${JSON.stringify([rules, seed, board])}`
}

/** What a place holds once `incoming` has come to it. Another try at the same start takes it over. */
export function mergeInPlace(held: GameDocument | undefined, incoming: GameDocument): GameDocument {
  if (held?.id === incoming.id) return mergeGames(held, incoming)
  return held && !latestOpen([incoming]) ? held : incoming
}

const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0
const isText = (value: unknown): boolean => typeof value === 'string'

function isHead({ createdAt, revision, rules }: Head): boolean {
  return isCount(createdAt) && isCount(revision) && rules.every(isText)
}

function isShelf({ best, games }: Shelf, itsRules: string): boolean {
  return (
    isCount(best) &&
    games.every(
      ({ rules, seed, board = '' }) => rules === itsRules && isText(seed) && isText(board),
    )
  )
}

/** Opens the layout that ../README.md describes. */
export function openShelves(slots: Slots): Shelves {
  const head = (): Head | undefined => slots.read('#head', isHead)
  const shelf = (rules: string): Shelf =>
    slots.read<Shelf>(`#rules/${rules}`, (value) => isShelf(value, rules)) ?? { best: 0, games: [] }
  const game: Shelves['game'] = (start) =>
    slots.read<{ document: GameDocument }>(
      placeOf(start),
      ({ document }) =>
        isGameDocument(document) &&
        placeOf(document) === placeOf(start) &&
        latestOpen([document]) &&
        document.branches.every(gameOf),
    )?.document

  function writeShelf(
    rules: string,
    best: number,
    games: Shelf['games'],
    isLatest?: boolean,
  ): void {
    const { createdAt = Date.now(), revision, rules: listed = [] } = head() ?? {}
    const all = new Set(isLatest ? [rules, ...listed] : [...listed, rules])
    slots.write('#head', { createdAt, revision: timeAfter(revision), rules: [...all] })
    const before = shelf(rules)
    if (best > before.best || games !== before.games)
      slots.write(`#rules/${rules}`, { best: Math.max(best, before.best), games })
  }

  return {
    ...{ head, shelf, game },
    raiseBest: (rules, best) => writeShelf(rules, best, shelf(rules).games),
    put(incoming) {
      const { rules, seed, board } = incoming
      const place = placeOf(incoming)
      const document = mergeInPlace(game(incoming), incoming)
      const kept = latestOpen([document]) && document
      let { games } = shelf(rules)
      if (!kept || placeOf(games[0] ?? {}) !== place) {
        const others = games.filter((start) => placeOf(start) !== place)
        games = kept ? [{ rules, seed, board }, ...others] : others
      }
      // A game is listed before it is written, so that a write which is cut short hides none.
      writeShelf(rules, incoming.ranked ? incoming.best : 0, games, Boolean(kept))
      slots.write(place, kept && { document })
      return kept
    },
  }
}
