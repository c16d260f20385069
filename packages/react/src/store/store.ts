import { createGame, expire, formatRules, makeMove, pick, redo, seek, undo } from '@lines/core'
import { startsFrom, type Cell, type Game, type GameOptions, type Tool } from '@lines/core'
import { createStore } from 'zustand/vanilla'
import { callHost } from '../callbacks.js'
import { isPlayed } from '../places/gameDocuments.js'
import type { LinesError } from '../places/slots.js'
import { openKey } from '../saves/keySaves.js'
import { createSaver, type GameEntry, type Saver } from '../saves/saver.js'
import type { Saves } from '../saves/saves.js'
import { createToolbox, isOpen } from './toolbox.js'
import { createClock, isSeconds, secondsLeftIn, watchPage, type ConnectedBoard } from './clock.js'
import { deal, gameOptions, newTry, placeholder } from './dealing.js'
import { createPause } from './pause.js'
import { checkGame, warnOfMistakes, withDetails } from './mistakes.js'
import type { LinesState, LinesStore, LinesStoreOptions } from './state.js'

// Less time than this is not worth a write, so connecting only to catch up leaves a save as it is.
const LEAST_SECONDS_SAVED = 0.1

// Saves the time of each connected store, for a board that joins a running game must not start behind.
const timeSavers = new Set<() => void>()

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
  /** Whether some options name the same key, profile and mode. Any others need another store. */
  savesAs: (options: LinesStoreOptions) => boolean
  /** Resumes the saved game that has the latest options, or deals one from `checked`. */
  followOptions: (checked: GameOptions) => void
}

/** A store that starts from `first`, and from then on reads whatever options `latest` holds. */
export function createStoreFor(
  first: LinesStoreOptions,
  latest: { readonly current: LinesStoreOptions },
): OwnedStore {
  warnOfMistakes('the store', first, true)
  const { storageKey, profile, mode } = first
  const willSave = Boolean(profile ?? storageKey)
  // Opened by the first `connect`, so that creating a store never touches storage.
  let saves: Saves | undefined
  let saver: Saver | undefined
  // They wait until a change is finished, because a host may call an action from inside `onError`.
  const errors: LinesError[] = []
  const bests = new Map<string, number>()
  const connections = new Set<{ board?: ConnectedBoard }>()
  const clock = createClock(tick, connections)
  const pause = createPause((state) => {
    store.setState(state)
    onPageChange()
  })
  // An advert must not run the player's clock down.
  let endWait: (() => void) | undefined
  const toolbox = createToolbox(latest, (tool) => {
    const endEarlierWait = endWait
    const waits = tool?.status === 'pending' && shown.game.position.rules.seconds
    endWait = waits ? pause.hold() : undefined
    store.setState({ tool })
    endEarlierWait?.()
  })
  // The moves of a finished game that is being replayed. The clock waits for a new move.
  let replayedMoves: Game['moves'] | undefined

  // With a seed and no save to look for, a server and a browser deal the same game.
  const ready = first.seed !== undefined && !willSave
  // What was last shown or saved. A selection has changed its game since, and the clock has run on.
  let shown = newTry(ready ? createGame(gameOptions(first)) : placeholder(first), !first.board)
  let offered: GameEntry | undefined
  const store = createStore<LinesState>(() => ({
    game: shown.game,
    details: shown.details,
    earlier: null,
    best: 0,
    paused: false,
    held: false,
    ...pause,
    ready,
    secondsLeft: secondsLeftIn(shown.game, 0),
    tool: null,
    takeTool,
    pick: pickOrUseTool,
    makeMove: (move) => play((game) => makeMove(game, move)),
    undo: () => void update(undo),
    redo: () => void update(redo),
    seek: (turn) => void update((game) => seek(noteReplay(game), turn)),
    expire: endByTime,
    bringBack: () => offered && replaceWith(offered, true),
    note: (details) => touch(withDetails(current(), details)),
    load,
    newGame,
  }))

  function current(game = store.getState().game): GameEntry {
    return { ...shown, game, secondsUsed: clock.used() }
  }

  /** Puts a game on the board, without saving it. */
  function show(entry: GameEntry, secondsUsed = entry.secondsUsed): void {
    const isMoved = entry.game.position !== store.getState().game.position
    const { game, details } = (shown = entry)
    const rules = formatRules(game.start.rules)
    const score = details.ranked ? game.position.score : 0
    bests.set(rules, Math.max(score, profile ? 0 : (bests.get(rules) ?? 0)))
    if (isPlayed(game)) offered = undefined
    store.setState({
      ...{ game, details, ready: true, earlier: offered?.game ?? null },
      best: Math.max(bests.get(rules)!, saves?.bestOf(rules) ?? 0),
      secondsLeft: setClock(game, secondsUsed),
    })
    if (isMoved) toolbox.take(null)
    for (const error of errors.splice(0)) callHost(latest.current.onError, error)
  }

  /** Saves first, so that a subscriber never sees a game that a reload would lose. */
  function saveAndShow(entry: GameEntry, save = saver?.save): void {
    show(save?.(entry) ?? entry)
    saves?.tellNeighbours?.()
  }

  function touch(entry: GameEntry): void {
    if (store.getState().ready) saveAndShow(entry, saver?.touch)
  }

  /** Runs or pauses the clock, as the game and the page now ask, and returns the seconds left. */
  function setClock(game: Game, secondsUsed: number): number | null {
    const canPlay = connections.size > 0 && !store.getState().paused
    clock.set(game, secondsUsed, canPlay && game.moves !== replayedMoves)
    return secondsLeftIn(game, clock.used())
  }

  function noteReplay(game: Game): Game {
    if (game.position.rules.seconds && seek(game, Infinity).position.over)
      replayedMoves = game.moves
    return game
  }

  function showTime(): void {
    const state = store.getState()
    const secondsLeft = setClock(state.game, clock.used())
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

  function saveTime(): void {
    const hasNewTime = (): boolean => clock.used() - shown.secondsUsed >= LEAST_SECONDS_SAVED
    if (!saver || !hasNewTime()) return
    catchUp()
    if (hasNewTime()) touch(current())
  }

  function onPageChange(): void {
    showTime()
    saveTime()
  }

  function endByTime(): void {
    // Time is up for whichever move another tab has reached, but not for another game.
    const { id } = shown.details
    catchUp()
    const { game: before, ready } = store.getState()
    const game = expire(before)
    if (!ready || game === before || (id && id !== shown.details.id)) return
    saveAndShow(current(game))
    callHost(latest.current.onGameOver, { game })
  }

  /** Puts another try on the board. After a restart, or if it was untouched, the one that was there is left. */
  function replaceWith(entry: GameEntry, isRestart: boolean): void {
    const before = current()
    if (isPlayed(before.game)) offered = before.game.position.over ? undefined : before
    if (isRestart || !isPlayed(before.game)) saver?.leave(before)
    else saveTime()
    saveAndShow(entry)
    pause.setPaused(false)
  }

  function load(game: Game, options?: { secondsUsed?: number }): void {
    checkGame(game)
    const given = options?.secondsUsed ?? 0
    if (!isSeconds(given)) throw new TypeError('secondsUsed must be a number from 0 up.')
    const secondsUsed = Math.min(given, game.position.rules.seconds ?? 0)
    replaceWith(newTry(noteReplay(game), false, secondsUsed), startsFrom(shown.game, game.start))
  }

  function newGame(given?: GameOptions): void {
    warnOfMistakes('newGame', given)
    const entry = deal(latest.current, shown.game, given ?? undefined)
    const asked = { ...entry.game.start, seed: given?.seed ?? latest.current.seed }
    replaceWith(entry, startsFrom(shown.game, asked))
  }

  /** Takes on what others have saved, and says whether that changed the game. */
  function catchUp(): boolean {
    const before = current()
    if (!saves?.isReady()) return false
    if (!store.getState().ready) resumeOrDeal()
    else if (saves.hasNews()) {
      const found = saver!.find(before)
      // Both clocks counted the same seconds of one try, so the higher count holds, and not their sum.
      const counted = found?.details.id === before.details.id ? before.secondsUsed : 0
      if (found) show(found, Math.max(found.secondsUsed, counted))
      // Elsewhere, the game was left or deleted.
      else if (before.saved) show(deal(latest.current, before.game))
      else show({ ...before, secondsUsed: shown.secondsUsed }, before.secondsUsed)
    }
    return store.getState().game !== before.game
  }

  /** Applies a change to the game, and returns the result if it has a new position. */
  function update(change: (game: Game) => Game): Game | undefined {
    // If another tab has played on, the player sees its board, and this action is dropped.
    const { ready, paused } = store.getState()
    if (!ready || paused || catchUp()) return undefined
    // The timer may be late.
    if (isTimeUp()) return void endByTime()
    const before = store.getState().game
    const game = change(before)
    if (game.position !== before.position && !before.expired) {
      saveAndShow(current(game))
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

  function pickOrUseTool(cell: Cell | null): void {
    play((game) => {
      const move = toolbox.moveAt(cell)
      if (!move) return pick(game, cell)
      const after = makeMove(game, move)
      if (!after.refusal) toolbox.spend(move)
      return after
    })
  }

  function takeTool(tool: Tool | null): void {
    if (!tool) return toolbox.take(null)
    update((game) => pick(game, null))
    const { game, ready, paused } = store.getState()
    if (ready && !paused && isOpen(game) && game.position.tools?.[tool]) toolbox.take(tool)
  }

  function resumeOrDeal(given?: GameOptions): void {
    saveTime()
    offered = undefined
    saves?.hasNews()
    const found = saver?.find()
    if (found) return show(found)
    const entry = deal(latest.current, shown.game, given)
    // The options may be about to change again, so other games stay ahead until a move is made.
    if (saves?.latest({})) show(entry)
    else saveAndShow(entry, saver && (() => saver!.save(entry, true)))
  }

  function openSaves(): void {
    saves = profile
      ? profile.savesFor(mode ?? '')
      : openKey(storageKey!, first.storage, (error) => errors.push(error))
    saver = createSaver(saves, mode ?? '', () => gameOptions(latest.current))
    // A game that the host put in before the first connection is newer than the save.
    if (store.getState().ready) saveAndShow(current())
  }

  function connect(board?: ConnectedBoard): () => void {
    for (const saveOthersTime of [...timeSavers]) saveOthersTime()
    if (willSave && !saves) openSaves()
    const unfollow = saves?.connect(catchUp)
    if (saves) catchUp()
    else if (!store.getState().ready) resumeOrDeal()

    const connection = { board }
    connections.add(connection)
    timeSavers.add(saveTime)
    showTime()
    const stops = [watchPage(onPageChange, board), () => leave(connection), unfollow]
    // A second call does nothing.
    return () => stops.splice(0).forEach((stop) => stop?.())
  }

  function leave(connection: object): void {
    connections.delete(connection)
    if (!connections.size) {
      timeSavers.delete(saveTime)
      toolbox.take(null)
    }
    onPageChange()
  }

  const { subscribe } = store
  store.subscribe = (listener) => subscribe((...states) => callHost(listener, ...states))
  return {
    store: Object.assign(store, { connect }),
    savesAs: (options) =>
      options.storageKey === storageKey && options.profile === profile && options.mode === mode,
    followOptions: resumeOrDeal,
  }
}
