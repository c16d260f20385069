import {
  createGame,
  makeMove,
  pick,
  redo,
  seek,
  startsFrom,
  undo,
  type Game,
  type GameOptions,
} from '@lines/core'
import { createStore } from 'zustand/vanilla'
import { callHost } from '../callbacks.js'
import { createBests } from './bests.js'
import { deal, gameOptions, placeholder, type GameEntry } from './dealing.js'
import { createErrorQueue } from './errors.js'
import { checkGame, warnOfMistakes } from './mistakes.js'
import { openSave, type Save } from './save.js'
import { idOf, restore, type SavedGame } from './savedGame.js'
import type { LinesState, LinesStore, LinesStoreOptions } from './state.js'
import { announceWrite, watchOthers } from './tabs.js'

/**
 * Creates a store outside React. Nothing happens until `connect`, which `<LinesBoard>` calls.
 * @throws RangeError if the rules, seed or board are invalid.
 */
export function createLinesStore(options: LinesStoreOptions = {}): LinesStore {
  return createStoreFor(options, { current: options }).store
}

/** A store, with what only its owner may do. */
export interface OwnedStore {
  store: LinesStore
  /** Resumes the saved game that has the latest options, or deals one from `checked`. */
  followOptions: (checked: GameOptions) => void
}

/** A store that starts from `first`, and from then on reads whatever options `latest` holds. */
export function createStoreFor(
  first: LinesStoreOptions,
  latest: { readonly current: LinesStoreOptions },
): OwnedStore {
  warnOfMistakes('the store', first, true)
  const { storageKey } = first
  const bests = createBests()
  const errors = createErrorQueue((error) => callHost(latest.current.onError, error))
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
    load,
    newGame,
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
  function saveAndShow(entry: GameEntry, replaced?: string): void {
    bests.record(entry)
    save?.write(entry, replaced)
    show(entry)
    if (save) announceWrite(storageKey, save.storage())
  }

  function load(game: Game): void {
    checkGame(game, Boolean(storageKey))
    saveAndShow({ game, ranked: false })
  }

  function newGame(given?: GameOptions): void {
    warnOfMistakes('newGame', given)
    const previous = store.getState().game
    const entry = deal(latest.current, previous, given ?? undefined)
    // Only a restart drops the game that was here. One with other options stays in the save.
    const asked = { ...entry.game.start, seed: given?.seed ?? latest.current.seed }
    saveAndShow(entry, startsFrom(previous, asked) ? idOf(previous) : undefined)
  }

  function hasOwnOptions({ summary }: SavedGame): boolean {
    return startsFrom(
      { ...store.getState().game, start: summary.start },
      gameOptions(latest.current),
    )
  }

  /** Shows a saved game, and says whether there was one to show. */
  function resume(saved: SavedGame | undefined): boolean {
    const { game: shown, best, ready } = store.getState()
    const game = saved && restore(saved, ready ? shown : undefined)
    if (game) show({ game, ranked: saved.ranked })
    else if (bests.of(shown) > best) store.setState({ best: bests.of(shown) })
    return game !== undefined
  }

  /** Takes on what others have saved, and says whether that changed the game. */
  function catchUp(): boolean {
    const shownId = idOf(store.getState().game)
    const resumed = resume(
      save?.read().changed.find((saved) => idOf(saved.summary) === shownId || hasOwnOptions(saved)),
    )
    errors.flush()
    return resumed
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
    callHost(latest.current.onTurn, { game, move: game.moves.at(-1)!, events: game.events })
    if (game.position.over) callHost(latest.current.onGameOver, { game })
  }

  function resumeOrDeal(given?: GameOptions): void {
    const games = save?.read().games ?? []
    if (resume(games.find(hasOwnOptions))) return
    const entry = deal(latest.current, store.getState().game, given)
    // The options may be about to change again, so other games stay ahead until a move is made.
    if (games.length > 0) show(entry)
    else saveAndShow(entry)
  }

  function connect(): () => void {
    const { game, ready } = store.getState()
    // A game that the host put in before the first connection is newer than the save.
    const hasUnsavedGame = ready && storageKey && !save
    if (storageKey) save ??= openSave(storageKey, first.storage, bests, errors.add)
    if (hasUnsavedGame) saveAndShow({ ...details, game })
    else if (ready) catchUp()
    else resumeOrDeal()

    if (!storageKey || !save) return () => undefined
    return watchOthers({ key: storageKey, storage: save.storage, onWrite: () => void catchUp() })
  }

  const { subscribe } = store
  store.subscribe = (listener) => subscribe((...states) => callHost(listener, ...states))
  return { store: Object.assign(store, { connect }), followOptions: resumeOrDeal }
}
