import { PASS, type Move } from '@lines/core'

/** A move in one number, to keep the search from making objects. */
export type Packed = number

/** A pass, packed. It starts from -1, and ends on no cell. */
export const PACKED_PASS: Packed = -1

/** The cell that a packed move starts from. */
export const fromOf = (move: Packed): number => move >> 10

/** The cell that a packed move ends on. */
export const toOf = (move: Packed): number => move & 1023

/** Packs a move. */
export const pack = (from: number, to: number): Packed => (from << 10) | to

/** Unpacks a move. */
export const unpack = (move: Packed): Move =>
  move === PACKED_PASS ? PASS : { from: fromOf(move), to: toOf(move) }
