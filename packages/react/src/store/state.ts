import type { Cell, Game, GameOptions, Move, Tool, TurnEvent } from '@lines/core'
import type { StoreApi } from 'zustand/vanilla'
import type { LinesError, LinesStorage } from '../places/slots.js'
import type { LinesGameDetails } from '../saves/saver.js'
import type { Saves } from '../saves/saves.js'
import type { AllowTool, LinesTakenTool } from './toolbox.js'
import type { ConnectedBoard } from './clock.js'

/** What a board needs of a profile, which `createProfile` in `@lines/react/profile` makes. */
export interface LinesBoardProfile {
  /** A store calls this. A host need not. */
  readonly savesFor: (mode: string) => Saves
}

/** How a store starts its games, where it saves them, and which callbacks it calls. */
export interface LinesStoreOptions extends GameOptions {
  /** The key in storage for the games and the best scores. Without one, nothing is stored. */
  storageKey?: string | undefined
  /** Where to save, in place of local storage. It is read once for each `storageKey`. */
  storage?: LinesStorage | undefined
  /** Keeps the games in a player's profile, in place of any `storageKey`. */
  profile?: LinesBoardProfile | undefined
  /** Names this board's part of the `profile`. Boards of different modes keep their games and bests apart. */
  mode?: string | undefined
  /**
   * Asked as the player reaches for a tool. `true` grants one use, which is kept until it is made.
   * Anything else, or a rejection, withholds it. Without this, every use is allowed.
   */
  allowTool?: AllowTool | undefined
  /** Called after each move that is played: not for a redo, a seek or a load. */
  onTurn?: ((turn: { game: Game; move: Move; events: readonly TurnEvent[] }) => void) | undefined
  /** Called when a move, the clock or `expire` ends the game. */
  onGameOver?: ((end: { game: Game }) => void) | undefined
  /** Called when a save cannot be read or written. Play goes on. */
  onError?: ((error: LinesError) => void) | undefined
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
  /** Whether play is paused. The clock then waits, and picks, moves, undos and seeks do nothing. */
  readonly paused: boolean
  /** Whether a `hold` keeps it paused, so that `setPaused(false)` cannot resume it. */
  readonly held: boolean
  /** What the game's record cannot tell about it. */
  readonly details: LinesGameDetails
  /** The unfinished game that `newGame` took off the board, until a move is made in the new one. */
  readonly earlier: Game | null
  /** The tool that the player has reached for. A new position puts it down. */
  readonly tool: LinesTakenTool | null
  /** Reaches for a tool, as its button does, or with `null` puts it down. */
  readonly takeTool: (tool: Tool | null) => void
  /** Selects, deselects, moves or uses the tool that is aimed, as a click does. */
  readonly pick: (cell: Cell | null) => void
  /** Plays a move, or passes if it is core's `PASS`. It does not ask `allowTool`. */
  readonly makeMove: (move: Move) => void
  readonly undo: () => void
  readonly redo: () => void
  readonly seek: (turn: number) => void
  readonly setPaused: (paused: boolean) => void
  /** Keeps play paused, as under a question, until the function that it returns is called. */
  readonly hold: () => () => void
  /** Ends the game with the outcome `time`, or gives up one that only a tool keeps going. It cannot be undone. */
  readonly expire: () => void
  /** Starts a game from the store's options, with any that are given here in their place. */
  readonly newGame: (options?: GameOptions) => void
  /** Puts the `earlier` game back on the board, with its clock. */
  readonly bringBack: () => void
  /**
   * Adds to the game's `details`, which are saved with it.
   * @throws TypeError if one is not what its type says. Nothing changes then.
   */
  readonly note: (details: Partial<Omit<LinesGameDetails, 'id'>>) => void
  /**
   * Puts a game on the board, such as one read from a record. Its clock goes on from `secondsUsed`.
   * @throws TypeError if it is no game or was edited, or `secondsUsed` is not a number from 0 up. Nothing changes then.
   */
  readonly load: (game: Game, options?: { secondsUsed?: number }) => void
}

/** A vanilla zustand store for one board. */
export interface LinesStore extends StoreApi<LinesState> {
  /**
   * Deals or restores a game, runs its clock and follows other tabs and boards,
   * until the function that it returns is called. A board
   * says whether it `isDisplayed`, and the clock waits while none is.
   */
  connect: (board?: ConnectedBoard) => () => void
}
