import {
  createGame,
  encodeGame,
  expire,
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
import { createClock, isPageVisible, isSeconds, secondsLeftIn, watchPage } from './clock.js'
import { deal, gameOptions, placeholder, type GameEntry } from './dealing.js'
import { createErrorQueue } from './errors.js'
import { checkGame, warnOfMistakes } from './mistakes.js'
import { openSave, type Save } from './save.js'
import { idOf, restore, type SavedGame } from './savedGame.js'
import type { LinesState, LinesStore, LinesStoreOptions } from './state.js'
import { watchersOf, watchOthers } from './tabs.js'

// Less time than this is not worth a write, so connecting only to catch up leaves a save as it is.
const LEAST_SECONDS_SAVED = 0.1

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
  // The entry that was last shown or saved. The clock has run on from its `secondsUsed`.
  let details: Omit<GameEntry, 'game'> = { ranked: !first.board, secondsUsed: 0 }
  const clock = createClock(tick)
  let connections = 0
  // The moves of a finished game that is being replayed. The clock waits for a new move.
  let replayedMoves: Game['moves'] | undefined

  // With a seed and no save to look for, a server and a browser deal the same game.
  const ready = first.seed !== undefined && !storageKey
  const firstGame = ready ? createGame(gameOptions(first)) : placeholder(first)
  const store = createStore<LinesState>(() => ({
    game: firstGame,
    best: 0,
    ready,
    secondsLeft: secondsLeftIn(firstGame, 0),
    pick: (cell) => play((game) => pick(game, cell)),
    makeMove: (move) => play((game) => makeMove(game, move)),
    undo: () => void update(undo),
    redo: () => void update(redo),
    seek: (turn) => void update((game) => seek(noteReplay(game), turn)),
    expire: endByTime,
    load,
    newGame,
  }))

  const entryOf = (game: Game): GameEntry => ({ ...details, game, secondsUsed: clock.used() })

  /** Puts a game on the board, without saving it. */
  function show(entry: GameEntry): void {
    const { game, ...rest } = entry
    bests.record(entry)
    const best = bests.of(game)
    details = rest
    store.setState({ game, best, ready: true, secondsLeft: setClock(game, entry.secondsUsed) })
    errors.flush()
  }

  /** Saves first, so that a subscriber never sees a game that a reload would lose. */
  function saveAndShow(entry: GameEntry, replaced?: string): void {
    bests.record(entry)
    save?.write(entry, replaced)
    show(entry)
    if (save) for (const other of watchersOf(storageKey, save.storage())) other.onWrite()
  }

  /** Runs or pauses the clock, as the game and the page now ask, and returns the seconds left. */
  function setClock(game: Game, secondsUsed: number): number | null {
    clock.set(game, secondsUsed, connections > 0 && isPageVisible() && game.moves !== replayedMoves)
    return secondsLeftIn(game, clock.used())
  }

  function noteReplay(game: Game): Game {
    if (game.position.rules.seconds && seek(game, Infinity).position.over)
      replayedMoves = game.moves
    return game
  }

  function showTime(secondsUsed = clock.used()): void {
    const state = store.getState()
    const secondsLeft = setClock(state.game, secondsUsed)
    if (secondsLeft !== state.secondsLeft) store.setState({ secondsLeft })
  }

  function isTimeUp(): boolean {
    const { game } = store.getState()
    return !game.position.over && !game.expired && secondsLeftIn(game, clock.used()) === 0
  }

  function tick(): void {
    if (isTimeUp()) endByTime()
    else showTime()
  }

  /** A tick never writes: it could land on a move that another tab is saving at that moment. */
  function saveTime(): void {
    const hasNewTime = (): boolean => clock.used() - details.secondsUsed >= LEAST_SECONDS_SAVED
    if (!save || !hasNewTime()) return
    catchUp()
    if (hasNewTime()) saveAndShow(entryOf(store.getState().game))
  }

  function saveAndShowTime(): void {
    showTime()
    saveTime()
  }

  function endByTime(): void {
    // Time is up for whichever move another tab has reached.
    const shownId = idOf(store.getState().game)
    if (store.getState().ready) catchUp()
    const { game: before, ready } = store.getState()
    const game = expire(before)
    if (!ready || game === before || idOf(before) !== shownId) return
    saveAndShow(entryOf(game))
    callHost(latest.current.onGameOver, { game })
  }

  function load(game: Game, options?: { secondsUsed?: number }): void {
    checkGame(game, Boolean(storageKey))
    const given = options?.secondsUsed ?? 0
    if (!isSeconds(given)) throw new TypeError('secondsUsed must be a number from 0 up.')
    saveTime()
    const secondsUsed = Math.min(given, game.position.rules.seconds ?? 0)
    saveAndShow({ game: noteReplay(game), ranked: false, secondsUsed })
  }

  function newGame(given?: GameOptions): void {
    warnOfMistakes('newGame', given)
    saveTime()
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
    if (game) show({ game, ranked: saved.ranked, secondsUsed: saved.secondsUsed ?? 0 })
    else if (bests.of(shown) > best) store.setState({ best: bests.of(shown) })
    return game !== undefined
  }

  /** Takes on what others have saved, and says whether that changed the game. */
  function catchUp(): boolean {
    const { game } = store.getState()
    const isShown = (saved: SavedGame): boolean => idOf(saved.summary) === idOf(game)
    const saved = save?.read().changed.find((other) => isShown(other) || hasOwnOptions(other))
    let resumed = false
    // Less time than was last saved means that the game was started again.
    if (saved?.secondsUsed && isShown(saved) && saved.secondsUsed >= details.secondsUsed) {
      // Both clocks counted the same seconds, so the higher count holds, and not their sum.
      const secondsUsed = Math.max(saved.secondsUsed, clock.used())
      // If only the time has changed, the player keeps the selection and the action.
      if (saved.game !== encodeGame(game)) resumed = resume(saved)
      else details = { ranked: saved.ranked, secondsUsed: saved.secondsUsed }
      showTime(secondsUsed)
    } else resumed = resume(saved)
    errors.flush()
    return resumed
  }

  /** Applies a change to the game, and returns the result if it has a new position. */
  function update(change: (game: Game) => Game): Game | undefined {
    // If another tab has played on, the player sees its board, and this action is dropped.
    if (!store.getState().ready || catchUp()) return undefined
    // The timer may be late.
    if (isTimeUp()) return void endByTime()
    const before = store.getState().game
    const game = change(before)
    if (game.position !== before.position && !before.expired) {
      saveAndShow(entryOf(game))
      return game
    }
    // A selection, a refusal or a look back at an expired game is shown, but is no part of a save.
    if (game !== before) store.setState({ game })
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
    saveTime()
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
    // A board that is already running this game has counted time that is not yet saved.
    for (const other of watchersOf(storageKey, save?.storage())) other.onJoin()
    if (hasUnsavedGame) saveAndShow(entryOf(game))
    else if (ready) catchUp()
    else resumeOrDeal()

    const stops = [watchPage(saveAndShowTime), () => connections--, saveAndShowTime]
    if (storageKey && save) {
      const onWrite = (): void => void catchUp()
      stops.push(watchOthers({ key: storageKey, storage: save.storage, onWrite, onJoin: saveTime }))
    }
    connections++
    showTime()
    // A second call does nothing.
    return () => stops.splice(0).forEach((stop) => stop())
  }

  const { subscribe } = store
  store.subscribe = (listener) => subscribe((...states) => callHost(listener, ...states))
  return { store: Object.assign(store, { connect }), followOptions: resumeOrDeal }
}
