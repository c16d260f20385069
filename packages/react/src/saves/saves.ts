import type { Game } from '@lines/core'
import type { GameDocument } from '@lines/core/profile'
import type { Start } from '../places/gameDocuments.js'

/** What one store needs of the place where its games are kept: a `storageKey`, or a profile. */
export interface Saves {
  /** Whether the games can be read yet. */
  isReady: () => boolean
  /** Whether anyone else has written since this was last asked. */
  hasNews: () => boolean
  /** The kept copy of a document, unless it is gone. */
  get: (document: GameDocument) => GameDocument | undefined
  /** Of the games that a store with these options resumes, the one that was played last. */
  latest: (wanted: Partial<Start>) => GameDocument | undefined
  /** A time that no game here was edited after, whatever its options. */
  lastWriteAt: () => number | undefined
  bestOf: (rules: string) => number
  /** Merges a document into what is kept, and returns the outcome if there is one. It never throws. */
  put: (document: GameDocument, game: Game) => GameDocument | undefined
  /** Lets the other stores on this page follow what was put, if they have not heard of it already. */
  tellNeighbours?: () => void
  /** Calls back when others write, until the function that it returns is called. */
  connect: (onNews: () => void) => () => void
}

/** As core's `startsFrom`: once anything is wanted, a set-up board must be wanted too. */
export function isWanted(start: Partial<Start>, { rules, seed, board }: Partial<Start>): boolean {
  return (
    !(rules ?? seed ?? board) ||
    (start.rules === (rules ?? start.rules) &&
      start.seed === (seed ?? start.seed) &&
      start.board === board)
  )
}
