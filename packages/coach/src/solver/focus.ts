import { findRegions, regions } from '@lines/core/kernel'
import { pack, type Packed } from '../board/packed.js'
import type { Board } from './board.js'
import type { Place } from './places.js'

const ALL_COLORS = 0x1fe

/** The moves that are worth trying on a board. A bound fills it in, and the search lists it at once. */
export class Focus {
  readonly #board: Board
  // Bits of colours: those that may land on each cell, and those that may move anywhere.
  readonly #landing: Uint16Array
  #roaming = 0
  // Flags of balls: those that may move to a landing, and those that may move anywhere.
  readonly #fillers: Uint8Array
  readonly #roamers: Uint8Array
  readonly #later: Packed[] = []
  #only: Packed | undefined

  constructor(board: Board) {
    this.#board = board
    this.#landing = new Uint16Array(board.grid.size)
    this.#fillers = new Uint8Array(board.grid.size)
    this.#roamers = new Uint8Array(board.grid.size)
  }

  /** Allows one legal move, in place of any other call. */
  allowOnly(move: Packed): void {
    this.#only = move
  }

  /** Allows every move. */
  allowAll(): void {
    this.#roaming = ALL_COLORS
  }

  /** Allows every move of a colour. */
  allowColor(color: number): void {
    this.#roaming |= 1 << color
  }

  /** Allows every move of one ball. */
  allowBall(cell: number): void {
    this.#roamers[cell] = 1
  }

  /** Allows the moves that bring a colour's balls into a place. They are listed before all others. */
  allowFilling(color: number, place: Place): void {
    const { cells, grid } = this.#board
    for (const cell of place.cells) this.#landing[cell]! |= 1 << color
    for (let cell = 0; cell < grid.size; cell++)
      if (cells[cell] === color && !place.cells.includes(cell)) this.#fillers[cell] = 1
    if (place.isLoose) this.allowColor(color)
  }

  /** Lets any ball of a colour move into the places that are allowed for it. */
  allowFillers(color: number): void {
    const { cells, grid } = this.#board
    for (let cell = 0; cell < grid.size; cell++) if (cells[cell] === color) this.#fillers[cell] = 1
  }

  /** Lists the legal moves that were allowed, and starts afresh. */
  takeMoves(): Packed[] {
    const only = this.#only
    this.#only = undefined
    return only === undefined ? this.#takeAllowed() : [only]
  }

  #takeAllowed(): Packed[] {
    const { cells, grid } = this.#board
    const { of, ends } = regions
    const moves: Packed[] = []
    const later = this.#later
    let laterCount = 0
    findRegions(grid, cells)
    for (let from = 0; from < grid.size; from++) {
      const bit = (1 << cells[from]!) & ALL_COLORS
      const roams = this.#roaming & bit || this.#roamers[from]
      const fills = this.#fillers[from] ? bit : 0
      if (!roams && !fills) continue
      for (let side = 0; side < 4; side++) {
        const region = of[grid.beside[from * 8 + side]!]!
        let isNew = region > 0
        for (let other = 0; other < side; other++)
          if (of[grid.beside[from * 8 + other]!] === region) isNew = false
        if (!isNew) continue
        for (let i = ends[region - 1]!; i < ends[region]!; i++) {
          const to = regions.cells[i]!
          if (this.#landing[to]! & fills) moves.push(pack(from, to))
          else if (roams) later[laterCount++] = pack(from, to)
        }
      }
    }
    for (let i = 0; i < laterCount; i++) moves.push(later[i]!)
    this.#board.work += (grid.size + moves.length) >> 3
    this.#roaming = 0
    this.#landing.fill(0)
    this.#fillers.fill(0)
    this.#roamers.fill(0)
    return moves
  }
}

/** What the search knows of a goal. */
export interface Bound {
  /** Whether the board meets the goal. */
  isMet(): boolean
  /** At least how many moves the goal takes, or `NEVER`. It may stop counting once it is past `left`. */
  least(left: number): number
  /** Allows every move that could begin a solution in `left` moves. Call it straight after `least`, and give it the result. */
  aim(focus: Focus, left: number, least: number): void
}
