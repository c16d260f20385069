import type { Cell, Game, GameOptions, Move, TurnEvent } from '@lines/core'
import type { StoreApi } from 'zustand/vanilla'
import type { LinesError } from './errors.js'

/** Where a store saves: local storage, or anything with these three of its methods. */
export type LinesStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>

/** How a store starts its games, where it saves them, and which callbacks it calls. */
export interface LinesStoreOptions extends GameOptions {
  /** The key in storage for the games and the best scores. Without one, nothing is stored. */
  storageKey?: string
  /** Where to save, in place of local storage. It is read once for each `storageKey`. */
  storage?: LinesStorage
  /** Called after each move that is played: not for a redo, a seek or a load. */
  onTurn?: (turn: { game: Game; move: Move; events: readonly TurnEvent[] }) => void
  /** Called when a move, the clock or `expire` ends the game. */
  onGameOver?: (end: { game: Game }) => void
  /** Called when a save cannot be read or written. Play goes on. */
  onError?: (error: LinesError) => void
}

/** What a store holds, and the actions that change it. */
export interface LinesState {
  /** The game. Until `ready`, a placeholder with an empty board. */
  readonly game: Game
  /** The best score under the current rules. A loaded game or a given board never raises it. */
  readonly best: number
  /** Whether a game has been dealt or restored. */
  readonly ready: boolean
  /** The whole seconds left, rounded up, or `null` if the rules have no `seconds`. */
  readonly secondsLeft: number | null
  /** Selects, deselects or moves, as a click does. */
  readonly pick: (cell: Cell | null) => void
  /** Plays a move, or passes if it is core's `PASS`. */
  readonly makeMove: (move: Move) => void
  readonly undo: () => void
  readonly redo: () => void
  readonly seek: (turn: number) => void
  /** Ends the game with the outcome `time`, as the clock does. It cannot be undone. */
  readonly expire: () => void
  /** Starts a game from the store's options, with any that are given here in their place. */
  readonly newGame: (options?: GameOptions) => void
  /**
   * Puts a game on the board, such as one read from a record. Its clock goes on from `secondsUsed`.
   * @throws TypeError if it is not a game, or `secondsUsed` is not a number from 0 up. Nothing changes then.
   */
  readonly load: (game: Game, options?: { secondsUsed?: number }) => void
}

/** A vanilla zustand store for one board. */
export interface LinesStore extends StoreApi<LinesState> {
  /** Deals or restores a game, runs its clock and follows other tabs and boards, until the function that it returns is called. */
  connect: () => () => void
}
