import type { State } from './board/state.js'
import type { AfterMove } from './board/turn.js'

/**
 * Says how bad a board is. Danger is the crowding to come: each spawn costs more the less room it
 * leaves, later ones count for less, and a full board is 1. Score is no part of it.
 */
export interface Judge {
  danger: (state: State, after: AfterMove) => number
  /** A quick guess at every move, so that `danger` is asked only about a few. */
  guess: (state: State) => Guesses
}

/** A move's guessed change in log danger is `lift[from] + drop[to * 9 + color] + overlap(from, to)`, where a wild's colour is 0. */
export interface Guesses {
  readonly lift: Float32Array
  readonly drop: Float32Array
  /** Corrects for windows that hold both cells. It seldom makes a move look better. */
  overlap: (from: number, to: number) => number
}

/** What each spawn leaves of the weight of all that comes after it. */
export const DISCOUNT = 0.93

/** The empty cells that divide a spawn's cost by e. */
export const ROOM_SCALE = 14

/** The cost of a spawn that leaves `room` cells empty. */
export function spawnCost(room: number): number {
  return (1 - DISCOUNT) * Math.exp(-room / ROOM_SCALE)
}

/** The empty cells that a move leaves once every ball has landed. */
export function roomAfter({ cells, falling }: AfterMove): number {
  let free = 0
  for (let cell = cells.length - 2; cell >= 0; cell--) free += (cells[cell]! - 1) >>> 31
  return Math.max(0, free - falling.length)
}
