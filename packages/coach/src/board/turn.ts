import {
  clearGroups,
  marksAfter,
  moveBall,
  pointsFor,
  type Grid,
  type Group,
} from '@lines/core/kernel'
import type { State } from './state.js'

/** What is certain to follow from a move, before chance has its say. */
export interface AfterMove {
  readonly cells: Uint8Array
  marks: readonly number[]
  /** How many balls the move itself cleared. If any, nothing spawns. */
  cleared: number
  /** The points of the move, and of the balls that have landed. */
  points: number
  /** The colours of the balls that have still to land somewhere unknown. */
  readonly falling: number[]
}

/** An `AfterMove` for `playMove` to write into. */
export function emptyAfterMove({ size }: Grid): AfterMove {
  return { cells: new Uint8Array(size + 1), marks: [], cleared: 0, points: 0, falling: [] }
}

/** A ball that has just landed. */
export interface Landed {
  readonly cell: number
}

const landed: Landed[] = []

/** Plays a legal move as far as it is certain, and writes the result into `after`. A pass is from -1. */
export function playMove(state: State, from: number, to: number, after: AfterMove): AfterMove {
  const { grid, nextColors, nextCells } = state
  const { cells, falling } = after
  cells.set(state.cells)
  falling.length = landed.length = after.cleared = after.points = 0
  after.marks = state.marks
  if (from >= 0) after.cleared = score(state, after, moveBall(grid, cells, from, to))
  if (after.cleared) return after

  for (let i = 0; i < nextColors.length; i++) {
    const cell = nextCells[i]!
    if (cell < 0 || cells[cell]) falling.push(nextColors[i]!)
    else {
      cells[cell] = nextColors[i]!
      landed.push({ cell })
    }
  }
  // A ball that is still falling could add to one of these groups, which is too rare to weigh.
  clearLanded(state, after, landed)
  return after
}

/** Clears the groups that spawned balls finish, and adds their points to `after`. */
export function clearLanded(state: State, after: AfterMove, landed: readonly Landed[]): void {
  score(state, after, clearGroups(state.grid, after.cells, landed))
}

/** Gives `after` the points of some groups, takes the marks under them, and counts their balls. */
function score({ rules }: State, after: AfterMove, groups: readonly Group<number>[]): number {
  let balls = 0
  for (const { cells } of groups) {
    balls += cells.length
    after.points += pointsFor(rules, cells.length)
  }
  if (balls) after.marks = marksAfter(after.marks, groups)
  return balls
}
