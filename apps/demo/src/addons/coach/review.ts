import type { ReviewedMove } from '@lines/coach'
import type { Game } from '@lines/core'
import { createStore, type StoreApi } from 'zustand'
import type { CoachClient } from './client.js'

/** How far a review has come. */
export interface ReviewState {
  /** The moves that have been reviewed, from the first on. */
  moves: readonly ReviewedMove[]
  status: 'running' | 'stopped' | 'failed' | 'done'
  stop: () => void
  /** Goes on after a stop or a failure. */
  resume: () => void
}

/** A store with the review of one game. */
export interface Review extends StoreApi<ReviewState> {
  /** Lets the coach work, until the function that it returns is called. No move is reviewed twice. */
  connect: () => () => void
}

/** Creates the review of a game. */
export function createReview(coach: CoachClient, game: Game): Review {
  const total = game.position.turn
  const store = createStore<ReviewState>((set, get) => ({
    moves: [],
    status: total ? 'running' : 'done',
    stop: () => get().status === 'running' && set({ status: 'stopped' }),
    resume: () => get().status !== 'done' && set({ status: 'running' }),
  }))

  function take(more?: ReviewedMove[]): void {
    if (!more) return store.setState({ status: 'failed' })
    const moves = [...store.getState().moves, ...more]
    store.setState({ moves, status: moves.length < total ? 'running' : 'done' })
  }

  function connect(): () => void {
    let cancel: (() => void) | undefined
    function follow({ status, moves }: ReviewState): void {
      if (status === 'running') cancel ??= coach.askReview(game, moves.length + 1, take)
      else {
        cancel?.()
        cancel = undefined
      }
    }
    follow(store.getState())
    const unsubscribe = store.subscribe(follow)
    return () => {
      unsubscribe()
      cancel?.()
    }
  }

  return Object.assign(store, { connect })
}
