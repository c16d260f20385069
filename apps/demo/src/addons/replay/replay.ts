import { redo, seek, type Game } from '@lines/core'
import { createStore, type StoreApi } from 'zustand'

/** The milliseconds from one turn to the next at normal speed: its animation, and a breath. */
export const TURN_TIME = 900

/** Where a replay stands, and the actions that move it. */
export interface ReplayState {
  /** The game, at the turn that is shown. */
  game: Game
  playing: boolean
  speed: number
  /** Plays or pauses. From the end, it starts over. */
  toggle: () => void
  /** Pauses at a turn. The very next turn comes with its events, so that it is animated. */
  goTo: (turn: number) => void
  setSpeed: (speed: number) => void
}

/** A store that plays a game back. */
export interface Replay extends StoreApi<ReplayState> {
  /** Lets time pass, until the function that it returns is called. */
  connect: () => () => void
}

/** Creates a replay: playing from the start with `autoPlay`, and otherwise paused at the end. */
export function createReplay(whole: Game, { autoPlay }: { autoPlay: boolean }): Replay {
  const last = whole.position.turn
  const store = createStore<ReplayState>((set) => ({
    game: autoPlay ? seek(whole, 0) : whole,
    playing: autoPlay && last > 0,
    speed: 1,
    toggle: () =>
      set(({ game, playing }) => ({
        game: game.position.turn === last ? seek(game, 0) : game,
        playing: !playing && last > 0,
      })),
    goTo: (turn) =>
      set(({ game }) => ({
        game: turn === game.position.turn + 1 ? redo(game) : seek(game, turn),
        playing: false,
      })),
    setSpeed: (speed) => set({ speed }),
  }))

  function advance(): void {
    const game = redo(store.getState().game)
    store.setState({ game, playing: game.position.turn < last })
  }

  function connect(): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined
    function schedule({ playing, speed }: ReplayState): void {
      clearTimeout(timer)
      if (playing) timer = setTimeout(advance, TURN_TIME / speed)
    }
    schedule(store.getState())
    const unsubscribe = store.subscribe(schedule)
    return () => {
      unsubscribe()
      clearTimeout(timer)
    }
  }

  return Object.assign(store, { connect })
}
