import type { Cell } from '@lines/core'
import type { Sketch } from './sketch.js'

/** Where balls can roll. Empty cells that join form a region, and each region has a bit of its own. */
export class Paths {
  /** The empty cells. */
  readonly gaps: Cell[] = []
  /** For an empty cell, its region. For a ball, all the regions beside it. */
  private readonly regions: number[]

  constructor({ grid, board }: Sketch) {
    const { gaps } = this
    const regions = (this.regions = Array<number>(board.length).fill(0))
    let region = 1
    for (let first = 0; first < board.length; first++) {
      if (board[first] || regions[first]) continue
      regions[first] = region
      for (let i = gaps.push(first) - 1; i < gaps.length; i++)
        for (const next of grid.neighbours[gaps[i]!]!) {
          if (!board[next] && !regions[next]) gaps.push(next)
          regions[next]! |= region
        }
      // The 64 cells of the largest board make at most 32 regions.
      region <<= 1
    }
  }

  /** Whether the ball on `from` can roll to the empty cell `to`. */
  joins(from: Cell, to: Cell): boolean {
    return (this.regions[from]! & this.regions[to]!) !== 0
  }

  /** How many cells the ball on `from` can roll to. */
  countFrom(from: Cell): number {
    return this.gaps.reduce((count, to) => count + Number(this.joins(from, to)), 0)
  }
}
