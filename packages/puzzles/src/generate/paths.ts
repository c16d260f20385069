import type { Cell } from '@lines/core'
import { findRegions, regions } from '@lines/core/kernel'
import type { Sketch } from './sketch.js'

/** Where balls can roll. It keeps the regions of one board, while a search goes on to others. */
export class Paths {
  /** The empty cells. */
  readonly gaps: Cell[] = []
  /** For an empty cell, its region's bit. For a ball, those of all the regions beside it. */
  private readonly bits: number[]

  constructor({ grid, board }: Sketch) {
    const bits = (this.bits = Array<number>(grid.size + 1).fill(0))
    for (let i = 0, count = findRegions(grid, board); i < count; i++) {
      const gap = regions.cells[i]!
      // The 64 cells of the largest board make at most 32 regions.
      const bit = (bits[gap] = 1 << regions.of[gap]!)
      for (let side = 0; side < 4; side++) bits[grid.beside[gap * 8 + side]!]! |= bit
      this.gaps.push(gap)
    }
  }

  /** Whether the ball on `from` can roll to the empty cell `to`. */
  joins(from: Cell, to: Cell): boolean {
    return (this.bits[from]! & this.bits[to]!) !== 0
  }

  /** How many cells the ball on `from` can roll to. */
  countFrom(from: Cell): number {
    return this.gaps.reduce((count, to) => count + Number(this.joins(from, to)), 0)
  }
}
