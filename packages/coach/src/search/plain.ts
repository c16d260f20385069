import { windowsOf, type Grid } from '@lines/core/kernel'
import type { State } from '../board/state.js'
import { roomAfter, type Guesses, type Judge } from '../judge.js'

// What a window that lacks one ball is worth, in empty cells.
const NEARLY_A_LINE = 1.5

/** A judge for any lines, with no training: room is good, and so are windows that one colour is filling. */
export function plainJudge(grid: Grid): Judge {
  const { groupSize: lineLength, size } = grid
  const windows = windowsOf(grid)
  // Each missing ball costs the same share, scaled so that a pair counts about the same for any length of line.
  const share = 0.3 ** (4 / (lineLength - 1))
  const worths = Array.from(
    { length: 2 * lineLength },
    (_, work) => NEARLY_A_LINE * share ** (work - 1),
  )
  const counts = new Int32Array(9)

  function count(cells: Uint8Array, window: readonly number[]): void {
    counts.fill(0)
    for (const cell of window) counts[cells[cell]!]!++
  }

  /** The worth of the window in `counts`. A stranger must leave before its cell can be filled. */
  function worth(): number {
    let sum = 0
    for (let color = 1; color < 9; color++) {
      const own = counts[color]!
      if (own > 1) sum += worths[lineLength - own + (lineLength - counts[0]! - own)]!
    }
    return sum
  }

  /** How the window in `counts` gets worse if a ball of a colour comes (1) or goes (-1). */
  function change(color: number, by: number): number {
    const before = worth()
    counts[color]! += by
    counts[0]! -= by
    const after = worth()
    counts[color]! -= by
    counts[0]! += by
    return before - after
  }

  function guess({ cells }: State): Guesses {
    const lift = new Float32Array(size)
    const drop = new Float32Array(size * 9)
    const windowsAt = Array.from({ length: size }, (): (readonly number[])[] => [])
    for (const { cells: window } of windows) {
      count(cells, window)
      for (const cell of window) windowsAt[cell]!.push(window)
      if (counts[0] === lineLength) continue
      for (let color = 1; color < 9; color++) {
        const dropped = counts[0] ? change(color, 1) : 0
        const lifted = counts[color] ? change(color, -1) : 0
        for (const cell of window) {
          drop[cell * 9 + color]! += dropped
          if (cells[cell] === color) lift[cell]! += lifted
        }
      }
    }
    // A ball that moves within a window does not change its worth.
    function overlap(from: number, to: number): number {
      let sum = 0
      for (const window of windowsAt[from]!) {
        if (!window.includes(to)) continue
        count(cells, window)
        sum -= change(cells[from]!, 1) + change(cells[from]!, -1)
      }
      return sum
    }
    return { lift, drop, overlap }
  }

  return {
    guess,
    danger({ spawn }, after) {
      let promise = 0
      for (const window of windows) {
        count(after.cells, window.cells)
        promise += worth()
      }
      // Overlapping windows promise the same line many times, so a clear in hand must outweigh them.
      const turnsLeft = (roomAfter(after) + 2 * Math.log1p(promise / 2)) / spawn
      return (1 + turnsLeft / 8) ** -3
    },
  }
}
