import { createGame, makeMove, pick, redo, seek, startsFrom, undo, type Game } from '@lines/core'
import { createStore } from 'zustand/vanilla'
import { createBests } from './bests.js'
import { deal, gameOptions, placeholder, type GameEntry } from './dealing.js'
import { createErrorQueue } from './errors.js'
import { openSave, type Save } from './save.js'
import type { LinesState, LinesStore, LinesStoreOptions } from './state.js'
import { watchOtherTabs } from './tabs.js'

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
  const bests = createBests()
  const errors = createErrorQueue((error) => latest.current.onError?.(error))
  // Opened by the first `connect`, so that creating a store never touches storage.
  let save: Save | undefined
  // The part of the current entry that is not in the public state.
  let details: Omit<GameEntry, 'game'> = { ranked: !first.board }

  // With a seed and no save to look for, a server and a browser deal the same game.
  const ready = first.seed !== undefined && !storageKey
  const store = createStore<LinesState>(() => ({
    game: ready ? createGame(gameOptions(first)) : placeholder(first),
    best: 0,
    ready,
    pick: (cell) => play((game) => pick(game, cell)),
    makeMove: (move) => play((game) => makeMove(game, move)),
    undo: () => void update(undo),
    redo: () => void update(redo),
    seek: (turn) => void update((game) => seek(game, turn)),
    load: (game) => replace({ game, ranked: false }),
    newGame: (given) => replace(deal(latest.current, store.getState().game, given)),
  }))

  /** Puts a game on the board, without saving it. */
  function show(entry: GameEntry): void {
    const { game, ...rest } = entry
    bests.record(entry)
    const best = bests.of(game)
    details = rest
    store.setState({ game, best, ready: true })
    errors.flush()
  }

  /** Saves first, so that a subscriber never sees a game that a reload would lose. */
  function saveAndShow(entry: GameEntry): void {
    bests.record(entry)
    save?.write(entry)
    show(entry)
  }

  /** Swaps the game for another. The save is read first, to keep any best from another tab. */
  function replace(entry: GameEntry): void {
    save?.readChanges()
    saveAndShow(entry)
  }

  /** Shows the saved game that has this store's options, and says whether there was one. */
  function resume(saved: readonly GameEntry[]): boolean {
    const entry = saved.find(({ game }) => startsFrom(game, gameOptions(latest.current)))
    if (entry) show(entry)
    else showHigherBest()
    return entry !== undefined
  }

  function showHigherBest(): void {
    const { game, best } = store.getState()
    if (bests.of(game) > best) store.setState({ best: bests.of(game) })
  }

  /** Takes on what other tabs have saved, and says whether that changed the game. */
  function catchUp(): boolean {
    return resume(save?.readChanges() ?? [])
  }

  /** Applies a change to the game, and returns the result if it has a new position. */
  function update(change: (game: Game) => Game): Game | undefined {
    // If another tab has played on, the player sees its board, and this action is dropped.
    if (!store.getState().ready || catchUp()) return undefined
    const before = store.getState().game
    const game = change(before)
    if (game.position !== before.position) {
      saveAndShow({ ...details, game })
      return game
    }
    // A selection or a refusal is shown, but is no part of a save.
    if (game !== before) show({ ...details, game })
    return undefined
  }

  /** Applies a player's action, and tells the host if it made a move. */
  function play(action: (game: Game) => Game): void {
    const game = update(action)
    if (!game) return
    latest.current.onTurn?.({ game, move: game.moves.at(-1)!, events: game.events })
    if (game.position.over) latest.current.onGameOver?.({ game })
  }

  function resumeOrDeal(): void {
    const saved = save?.readChanges() ?? []
    if (resume(saved) || store.getState().ready) return
    const entry = deal(latest.current, store.getState().game)
    // A save with other options may be another tab's game, so it stays until a move is made here.
    if (saved.length > 0) show(entry)
    else saveAndShow(entry)
  }

  function connect(): () => void {
    const { game, ready } = store.getState()
    // A game that the host put in before the first connection is newer than the save.
    const hasUnsavedGame = ready && storageKey && !save
    if (storageKey) save ??= openSave(storageKey, bests, errors.add)
    if (hasUnsavedGame) replace({ ...details, game })
    else resumeOrDeal()
    errors.flush()

    if (!save) return () => undefined
    return watchOtherTabs(() => {
      catchUp()
      errors.flush()
    })
  }

  return Object.assign(store, { connect })
}
