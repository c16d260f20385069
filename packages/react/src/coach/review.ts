import type { ReviewedMove } from '@lines/coach'
import { createStore, type StoreApi } from 'zustand/vanilla'

/** How far a review has come. */
export interface ReviewState {
  /** The moves that have been reviewed, from the first on. A tool's turn is not among them. */
  readonly moves: readonly ReviewedMove[]
  /** How many there will be. */
  readonly total: number
  /** It is `idle` only while `useReview` has no game. */
  readonly status: 'idle' | 'running' | 'stopped' | 'failed' | 'done'
  /** Stops the worker, and keeps the moves so far. */
  readonly stop: () => void
  /** Goes on after a stop or a failure. */
  readonly resume: () => void
}

/** A vanilla zustand store with the review of one game. */
export interface Review extends Omit<StoreApi<ReviewState>, 'setState'> {
  /** Lets the coach work, until the function that it returns is called. No move is reviewed twice. */
  readonly connect: () => () => void
}

/** Reviews `from` a move's number on, until it is cancelled. It passes on some moves at a time, or none if it fails. */
type Work = (from: number, onMoves: (moves?: ReviewedMove[]) => void) => () => void

/** Creates the review of a game of `total` moves. */
export function createReview(total: number, work: Work): Review {
  const store = createStore<ReviewState>((set, get) => ({
    moves: [],
    total,
    status: total ? 'running' : 'done',
    stop: () => void (get().status === 'running' && set({ status: 'stopped' })),
    resume: () => void (get().status !== 'done' && set({ status: 'running' })),
  }))
  const connections = new Set<object>()
  let cancel: (() => void) | undefined

  function take(more?: ReviewedMove[]): void {
    if (!more) return store.setState({ status: 'failed' })
    const moves = [...store.getState().moves, ...more]
    store.setState({ moves, status: moves.length < total ? 'running' : 'done' })
  }

  function startOrStop(): void {
    const { status, moves } = store.getState()
    if (status === 'running' && connections.size)
      cancel ??= work((moves.at(-1)?.turn ?? 0) + 1, take)
    else {
      cancel?.()
      cancel = undefined
    }
  }

  function connect(): () => void {
    const connection = {}
    connections.add(connection)
    startOrStop()
    return () => {
      connections.delete(connection)
      startOrStop()
    }
  }

  store.subscribe(startOrStop)
  return { ...store, connect }
}
