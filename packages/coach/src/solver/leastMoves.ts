import type { Tool } from '@lines/core'
import { STONE, WALL, WILD, windowsOf } from '@lines/core/kernel'
import type { Board, State } from '../board/state.js'
import type { Aim } from '../planner/aim.js'
import { NEVER } from './places.js'

const BOMB_CELLS = 9

/**
 * The lower bound for a puzzle with pieces. Each group that the goal needs fills a window, and a
 * move brings at most one ball into it. A group is needed wherever the tools could not do it all.
 */
export function leastMovesFor(
  { grid, cells: start }: State,
  { targets }: Aim,
): (board: Board, tools: Readonly<Record<Tool, number>>) => number {
  const { size, beside, groupSize } = grid
  const windows = windowsOf(grid)
    .map(({ cells }) => cells)
    .filter((window) => window.every((cell) => start[cell] !== WALL))
  const onBoard = new Int16Array(WALL + 1)
  const inWindow = new Int16Array(WALL + 1)
  // The fewest balls that are missing from a window: of each colour, and through each cell.
  const ofColor = new Int32Array(WILD)
  const through = new Int32Array(size + 1)
  const isTarget = (content: number): boolean => ((targets >> content) & 1) === 1

  /** Fills `ofColor` and `through`, and returns the fewest moves to a first group if no tool helps. */
  function readWindows(cells: Uint8Array): number {
    const able: number[] = []
    for (let color = 1; color < WILD; color++)
      if (onBoard[color] && onBoard[color]! + onBoard[WILD]! >= groupSize) able.push(color)
    // A block has no window, so all that is known is that it takes a move.
    const unseen = grid.shape === 'blocks' && able.length ? 1 : NEVER
    ofColor.fill(NEVER)
    for (const color of able) ofColor[color] = unseen
    through.fill(unseen)
    let first = unseen
    for (const window of windows) {
      for (const cell of window) inWindow[cells[cell]!]!++
      let least = NEVER
      for (const color of able) {
        const missing = Math.max(1, groupSize - inWindow[color]! - inWindow[WILD]!)
        const strangers = groupSize - inWindow[color]! - inWindow[WILD]! - inWindow[0]!
        ofColor[color] = Math.min(ofColor[color]!, missing)
        least = Math.min(least, missing)
        first = Math.min(first, missing + strangers)
      }
      for (const cell of window) {
        through[cell] = Math.min(through[cell]!, least)
        inWindow[cells[cell]!] = 0
      }
    }
    return first
  }

  return ({ cells, marks }, { hammer, bomb }) => {
    onBoard.fill(0)
    for (let cell = 0; cell < size; cell++) onBoard[cells[cell]!]!++
    const first = readWindows(cells)
    const removable = hammer + BOMB_CELLS * bomb
    const anyGroup = removable ? Math.min(...ofColor) : first
    if (!targets) return anyGroup

    let least = removable ? 1 : first
    for (const mark of marks) least = Math.max(least, through[mark]!)
    if (isTarget(STONE) && onBoard[STONE]! > removable) least = Math.max(least, anyGroup)
    for (let cell = 0; isTarget(STONE) && !removable && cell < size; cell++) {
      if (cells[cell] !== STONE) continue
      const sides = [0, 1, 2, 3].map((side) => through[beside[cell * 8 + side]!]!)
      least = Math.max(least, Math.min(...sides))
    }
    // One move of a wild can serve two colours, so with any, their moves do not add up.
    let ofColors = 0
    for (let color = 1; color < WILD; color++)
      if (isTarget(color) && onBoard[color]! > removable)
        ofColors = Math.max(ofColors, ofColor[color]! + (onBoard[WILD] ? 0 : ofColors))
    return Math.max(least, ofColors)
  }
}
