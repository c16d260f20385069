import { createGame, makeMove, pick, redo, seek, startsFrom, undo } from '@lines/core'
import type { Cell, Game, GameOptions, Move, TurnEvent } from '@lines/core'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { bestKey, openSave, type Bests, type Save } from './save.js'
import type { LinesError } from './slot.js'

/** How a store starts its games, where it saves them, and whom it tells. */
export interface LinesStoreOptions extends GameOptions {
  /** The key in local storage for the game and the best scores. Without one, nothing is stored. */
  storageKey?: string
  /** Called after each move that is played: not for a redo, a seek or a load. */
  onTurn?: (turn: { game: Game; move: Move; events: readonly TurnEvent[] }) => void
  /** Called when a move ends the game. */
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
  /** Selects, deselects or moves, as a click does. */
  readonly pick: (cell: Cell | null) => void
  readonly makeMove: (move: Move) => void
  readonly undo: () => void
  readonly redo: () => void
  readonly seek: (turn: number) => void
  /** Starts a game from the store's options, with any that are given here in their place. */
  readonly newGame: (options?: GameOptions) => void
  /** Puts a game on the board, such as one read from a record. */
  readonly load: (game: Game) => void
}

/** A vanilla zustand store for one board. */
export interface LinesStore extends StoreApi<LinesState> {
  /** Deals or restores a game and follows other tabs, until the function that it returns is called. */
  connect: () => () => void
}

/**
 * Creates a store outside React. Nothing happens until `connect`, which `<LinesBoard>` calls.
 * @throws RangeError if the rules, seed or board are invalid.
 */
export function createLinesStore(options: LinesStoreOptions = {}): LinesStore {
  return createStoreFor(options, { current: options })
}

/** A store that starts from `first`, and from then on reads whatever options `latest` holds. */
export function createStoreFor(
  first: LinesStoreOptions,
  latest: { readonly current: LinesStoreOptions },
): LinesStore {
  const { storageKey } = first
  const bests: Bests = {}
  let ranked = !first.board
  let save: Save | undefined
  // The game's `bestKey`, which is too slow to work out at every pick.
  let rulesKey = ''

  /** Shows a game, and raises the best with it. A game of `ours` is saved before anyone hears of it. */
  function commit(game: Game, ours: boolean): void {
    if (!rulesKey || game.start !== store.getState().game.start) rulesKey = bestKey(game)
    if (ranked && game.position.score > (bests[rulesKey] ?? 0))
      bests[rulesKey] = game.position.score
    if (ours) save?.write({ game, ranked })
    store.setState({ game, best: bests[rulesKey] ?? 0, ready: true })
    tellErrors()
  }

  // Errors wait for the commit, so that a host which acts inside `onError` finds the store at rest.
  const errors: LinesError[] = []
  function tellErrors(): void {
    for (const error of errors.splice(0)) latest.current.onError?.(error)
  }

  /** Takes on what was stored since we last looked, and says whether that changed the game. */
  function follow(saved = save?.read()): boolean {
    if (saved && startsFrom(saved.game, gameOptions(latest.current))) {
      ranked = saved.ranked
      commit(saved.game, false)
      return true
    }
    const { game, best } = store.getState()
    const stored = bests[rulesKey || bestKey(game)] ?? 0
    if (stored > best) store.setState({ best: stored })
    return false
  }

  function act(change: (game: Game) => Game, plays?: boolean): void {
    // A player who acted on a board that another tab had left behind sees the newer one instead.
    if (!store.getState().ready || follow()) return
    const before = store.getState().game
    const game = change(before)
    if (game === before) return
    const moved = game.position !== before.position
    commit(game, moved)
    if (!moved || !plays) return
    latest.current.onTurn?.({ game, move: game.moves.at(-1)!, events: game.events })
    if (game.position.over) latest.current.onGameOver?.({ game })
  }

  function deal(given: GameOptions = {}): Game {
    const own = latest.current
    return createGame({
      rules:
        given.rules ?? own.rules ?? (own.board ? undefined : store.getState().game.start.rules),
      seed: given.seed ?? own.seed,
      // The store's board need not fit other rules.
      board: given.board ?? (given.rules ? undefined : own.board),
    })
  }

  function replace(game: Game, isRanked: boolean): void {
    save?.read()
    ranked = isRanked
    commit(game, true)
  }

  const ready = first.seed !== undefined && !storageKey
  const store = createStore<LinesState>(() => ({
    game: ready ? createGame(gameOptions(first)) : placeholder(first),
    best: 0,
    ready,
    pick: (cell) => act((game) => pick(game, cell), true),
    makeMove: (move) => act((game) => makeMove(game, move), true),
    undo: () => act(undo),
    redo: () => act(redo),
    seek: (turn) => act((game) => seek(game, turn)),
    load: (game) => replace(game, false),
    newGame(given) {
      const game = deal(given)
      replace(game, !game.start.board)
    },
  }))

  function connect(): () => void {
    const firstTime = !save
    if (storageKey) save ??= openSave(storageKey, bests, (error) => errors.push(error))
    const state = store.getState()
    const saved = save?.read()
    // A game that the host put in before connecting is newer than the save.
    if (state.ready && save && firstTime) commit(state.game, true)
    // A save of other options may be another tab's game, so it stays until a move is made here.
    else if (!follow(saved) && !state.ready) commit(deal(), !saved)
    tellErrors()
    if (!storageKey || typeof window === 'undefined') return () => undefined

    const onStorage = (): void => {
      follow()
      tellErrors()
    }
    window.addEventListener('storage', onStorage)
    return () => window.removeEventListener('storage', onStorage)
  }

  return Object.assign(store, { connect })
}

/** The options that core knows. */
export function gameOptions({ rules, seed, board }: GameOptions): GameOptions {
  return { rules, seed, board }
}

/** An empty board of the right size, the same on a server and in a browser. */
function placeholder(options: GameOptions): Game {
  const game = createGame({ ...gameOptions(options), seed: options.seed ?? 0 })
  const board = game.position.board.map(() => null)
  return { ...game, events: [], position: { ...game.position, board, next: [], over: false } }
}
