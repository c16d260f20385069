import { MOST_CELLS, moveBall, pointsFor, type Grid } from '@lines/core/kernel'
import { fromOf, toOf, type Packed } from '../board/packed.js'
import type { State } from '../board/state.js'

/** One more than the highest colour, as colours count from 1. */
export const COLORS = 9

// Two random words for each cell. A colour's key is the XOR of those of its balls.
const WORDS = Int32Array.from({ length: 2 * MOST_CELLS }, (_, i) => mix(mix(i + 1) + i))

/** A board on which nothing spawns, whose moves are made and taken back in place. */
export class Board {
  readonly grid: Grid
  readonly cells: Uint8Array
  /** How many balls each colour has. */
  readonly counts = new Int32Array(COLORS)
  /** The two halves of each colour's key, which stands for the cells of its balls. */
  readonly lows = new Int32Array(COLORS)
  readonly highs = new Int32Array(COLORS)
  /** The points earned by the moves made so far. */
  points = 0
  /** The work done on this board, in units of about one move tried. */
  work = 0
  readonly #state: State
  readonly #cleared: number[] = []

  constructor(state: State) {
    this.#state = state
    this.grid = state.grid
    this.cells = new Uint8Array(state.cells.length)
    this.load(state.cells, 0)
  }

  /** Replaces all the balls, and the points. */
  load(cells: Uint8Array, points: number): void {
    for (let cell = 0; cell < this.grid.size; cell++) {
      if (this.cells[cell]) this.#lift(cell)
      if (cells[cell]) this.#put(cell, cells[cell]!)
    }
    this.points = points
  }

  /** What a group of some size scores. */
  pointsFor(size: number): number {
    return pointsFor(this.#state.rules, size)
  }

  /** Makes a legal move, and returns how many balls it cleared. */
  make(move: Packed): number {
    this.work++
    const color = this.cells[fromOf(move)]!
    this.#count(fromOf(move), color, -1)
    this.#count(toOf(move), color, 1)
    const group = moveBall(this.grid, this.cells, fromOf(move), toOf(move))[0]
    if (!group) return 0
    for (const cell of group.cells) {
      this.#cleared.push(cell)
      this.#count(cell, color, -1)
    }
    this.points += this.pointsFor(group.cells.length)
    return group.cells.length
  }

  /** Takes back the last move, given its ball's colour and what `make` returned. */
  unmake(move: Packed, color: number, size: number): void {
    for (let i = 0; i < size; i++) this.#put(this.#cleared.pop()!, color)
    if (size) this.points -= this.pointsFor(size)
    this.#put(fromOf(move), this.#lift(toOf(move)))
  }

  /** One half of the whole board's key, from `lows` or `highs`. */
  key(halves: Int32Array): number {
    let key = this.points
    for (let color = 1; color < COLORS; color++) key = mix(key) ^ halves[color]!
    return key
  }

  #put(cell: number, color: number): void {
    this.cells[cell] = color
    this.#count(cell, color, 1)
  }

  #lift(cell: number): number {
    const color = this.cells[cell]!
    this.cells[cell] = 0
    this.#count(cell, color, -1)
    return color
  }

  /** Keeps the counts and the keys up with a ball that comes (1) or goes (-1). */
  #count(cell: number, color: number, change: number): void {
    this.counts[color]! += change
    this.lows[color]! ^= WORDS[2 * cell]!
    this.highs[color]! ^= WORDS[2 * cell + 1]!
  }
}

/** Scrambles a word, so that no two give the same. */
function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35)
  return word ^ (word >>> 16)
}
