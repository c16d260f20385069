import { pick, redo, seek, type Game } from '@lines/core'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { callHost } from '../callbacks.js'
import { later, type ElementRef } from '../timers.js'

/** The milliseconds from one turn to the next at normal speed: its animation, and a breath. */
export const TURN_TIME = 900

/** A turn that cannot be shown, because the game was edited by hand. The replay pauses before it. */
export interface LinesReplayError {
  readonly code: 'game-damaged'
  readonly message: string
}

/** How a replay starts. */
export interface LinesReplayOptions {
  /** Plays from the first turn at once. Otherwise it waits at the last. */
  autoPlay?: boolean | undefined
  /**
   * How fast the turns go by.
   * @default 1
   */
  speed?: number | undefined
  onError?: ((error: LinesReplayError) => void) | undefined
}

/** Where a replay stands, and the actions that move it. */
export interface LinesReplayState {
  /** The game, at the turn that is shown. */
  readonly game: Game
  readonly turn: number
  /** The last turn. Moves that were undone are no part of a replay. */
  readonly turns: number
  readonly playing: boolean
  readonly speed: number
  /** Plays or pauses. From the end, it starts over. */
  readonly toggle: () => void
  /** Pauses at a turn, or at the nearest. The very next turn has its events, so it is animated. */
  readonly seek: (turn: number) => void
  /** Anything but a positive number stands for 1. */
  readonly setSpeed: (speed: number) => void
}

/** A vanilla zustand store that plays a game back. */
export interface LinesReplayStore extends StoreApi<LinesReplayState> {
  /** Lets time pass, until the function that it returns is called. It keeps pace in the window of `shownIn` too. */
  connect: (shownIn?: ElementRef) => () => void
}

/**
 * Creates a replay of a game, up to its current turn.
 * @throws TypeError if it is not a game.
 */
export function createLinesReplay(whole: Game, options: LinesReplayOptions = {}): LinesReplayStore {
  checkGame(whole)
  const turns = whole.position.turn
  const playing = Boolean(options.autoPlay) && turns > 0
  const first = playing ? seek(whole, 0) : { ...pick(whole, null), events: [] }
  const store = createStore<LinesReplayState>((set, get) => ({
    game: first,
    turn: first.position.turn,
    turns,
    playing,
    speed: usableSpeed(options.speed),
    toggle: () => show(get().turn === turns ? 0 : get().turn, !get().playing),
    seek: (turn) => show(Math.min(turn, turns), false),
    setSpeed: (speed) => set({ speed: usableSpeed(speed) }),
  }))

  function show(target: number, playing: boolean): void {
    let { game } = store.getState()
    try {
      game = target === game.position.turn + 1 ? redo(game) : seek(game, target)
    } catch (error) {
      store.setState({ playing: false })
      return callHost(options.onError, { code: 'game-damaged', message: (error as Error).message })
    }
    const { turn } = game.position
    store.setState({ game, turn, playing: playing && turn < turns })
  }

  // One timer serves every connection, or two would play twice as fast.
  const connections = new Set<{ shownIn?: ElementRef }>()
  let cancel: (() => void) | undefined
  function schedule(): void {
    const { turn, playing, speed } = store.getState()
    const [first] = connections
    cancel?.()
    if (playing && first)
      cancel = later(first.shownIn?.current, TURN_TIME / speed, () => show(turn + 1, true))
  }
  store.subscribe(schedule)

  function connect(shownIn?: ElementRef): () => void {
    const connection = { shownIn }
    connections.add(connection)
    schedule()
    return () => {
      connections.delete(connection)
      schedule()
    }
  }

  return Object.assign(store, { connect })
}

/** @throws TypeError if a host gave something else for a game, such as its record. */
export function checkGame(game: Game): void {
  if (!game?.position || !game.checkpoints)
    throw new TypeError("A replay needs a game. To read one from a record, call core's parseGame.")
}

function usableSpeed(speed = 1): number {
  return Number.isFinite(speed) && speed > 0 ? speed : 1
}
