import type { Packed } from '../board/packed.js'
import type { Choice } from '../planner/planner.js'

/** A way to choose moves in one position. The hint and the review ask the same one, and so agree. */
export interface Player {
  /** The moves that look best, the best first. */
  choices: () => readonly Choice[]
  /** Ways to compare two moves, the quickest first. Higher is better. */
  readonly measures: readonly ((move: Packed) => number)[]
  /** How other moves compare with the best. */
  beside: (best: Packed) => Comparison
}

/** The danger after the best move, and what another move loses beside it. */
export interface Comparison {
  readonly danger: number
  readonly lossOf: (move: Packed) => number
}
