import type { Board } from './board.js'
import type { Place } from './places.js'

const FAR = 0x7fff

/** Finds the balls that stand between a place and the balls that must come to it. */
export class Blockers {
  readonly #board: Board
  // 1 for a ball that has no other reason to leave its cell, and so costs a move to pass.
  readonly #tolls: Uint8Array
  readonly #fromPlace: Int16Array
  readonly #fromBall: Int16Array
  readonly #open: Int16Array
  readonly #behindToll: Int16Array
  readonly #outsiders: number[] = []

  constructor(board: Board) {
    const { size } = board.grid
    this.#board = board
    this.#tolls = new Uint8Array(size)
    this.#fromPlace = new Int16Array(size + 1)
    this.#fromBall = new Int16Array(size + 1)
    this.#open = new Int16Array(size)
    this.#behindToll = new Int16Array(size)
  }

  /**
   * The most balls that block any one ball of a colour on its best way to a place, up to `most + 1`.
   * Strangers in the place do not count, nor do the colours with a bit in `vanishing`.
   */
  count(color: number, place: Place, vanishing: number, most: number): number {
    const { cells, grid } = this.#board
    const free = vanishing | 1 | (1 << color)
    const outsiders = this.#outsiders
    let outsiderCount = 0
    for (let cell = 0; cell < grid.size; cell++) this.#tolls[cell] = ~(free >> cells[cell]!) & 1
    for (const cell of place.cells) this.#tolls[cell] = cells[cell] === color ? 1 : 0
    for (let cell = 0; cell < grid.size; cell++)
      if (cells[cell] === color && !this.#tolls[cell]) outsiders[outsiderCount++] = cell
    this.#spread(place.cells, this.#fromPlace, most)
    // The worst placed of them goes first, for `cells`.
    for (let i = 1; i < outsiderCount; i++)
      if (this.#fromPlace[outsiders[i]!]! > this.#fromPlace[outsiders[0]!]!)
        outsiders[0] = outsiders[i]!
    return Math.min(most + 1, this.#fromPlace[outsiders[0]!]!)
  }

  /** After `count`, the balls that it counted on any of the best ways. */
  cells(): number[] {
    const ball = this.#outsiders[0]!
    const count = this.#fromPlace[ball]!
    const blockers = []
    this.#spread([ball], this.#fromBall, count)
    for (let cell = 0; cell < this.#tolls.length; cell++)
      if (this.#tolls[cell] && this.#fromPlace[cell]! + this.#fromBall[cell]! === count + 1)
        blockers.push(cell)
    return blockers
  }

  /** Writes each cell's least total of tolls from any of `starts`, both ends included, as far as `most`. */
  #spread(starts: readonly number[], totals: Int16Array, most: number): void {
    const { beside, size } = this.#board.grid
    const tolls = this.#tolls
    let open = this.#open
    let behindToll = this.#behindToll
    let openCount = 0
    let behindCount = 0
    this.#board.work += size >> 3
    totals.fill(FAR)
    totals[size] = 0
    for (const cell of starts)
      if ((totals[cell] = tolls[cell]!)) behindToll[behindCount++] = cell
      else open[openCount++] = cell
    for (let total = 0; total <= most && openCount + behindCount; total++) {
      while (openCount) {
        const sides = open[--openCount]! * 8
        for (let side = sides; side < sides + 4; side++) {
          const cell = beside[side]!
          if (totals[cell] !== FAR) continue
          totals[cell] = total + tolls[cell]!
          if (tolls[cell]) behindToll[behindCount++] = cell
          else open[openCount++] = cell
        }
      }
      const spent = open
      open = behindToll
      behindToll = spent
      openCount = behindCount
      behindCount = 0
    }
  }
}
