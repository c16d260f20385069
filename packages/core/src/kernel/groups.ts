import { emptyIn, type Cells, type Content } from './cells.js'
import type { Grid } from './grid.js'
import { findGroup, found } from './shapes.js'

/** Balls of one colour that clear together, in board order. */
export interface Group<T extends Content> {
  readonly color: NonNullable<T>
  readonly cells: readonly number[]
}

const NONE: readonly never[] = []

/** Makes a legal move on a board, and clears and returns the groups that it completes. */
export function moveBall<T extends Content>(
  grid: Grid,
  cells: Cells<T>,
  from: number,
  to: number,
): readonly Group<T>[] {
  const empty = cells[to]!
  cells[to] = cells[from]!
  cells[from] = empty
  return remove(cells, withGroupsAt(NONE, grid, cells, to))
}

/**
 * Clears and returns the groups through any of `arrivals`, all at once. A board at rest holds none,
 * so only the balls that have just arrived need looking at.
 */
export function clearGroups<T extends Content>(
  grid: Grid,
  cells: Cells<T>,
  arrivals: readonly number[],
): readonly Group<T>[] {
  let groups: readonly Group<T>[] = NONE
  for (const cell of arrivals) groups = withGroupsAt(groups, grid, cells, cell)
  return remove(cells, groups)
}

function withGroupsAt<T extends Content>(
  groups: readonly Group<T>[],
  grid: Grid,
  cells: Cells<T>,
  cell: number,
): readonly Group<T>[] {
  const size = findGroup(grid, cells, cell)
  return size ? withFound(groups, cells[cell]!, size) : groups
}

/** Adds the balls in `found` to the groups, and merges all those that share a ball with them. */
function withFound<T extends Content>(
  groups: readonly Group<T>[],
  color: NonNullable<T>,
  size: number,
): Group<T>[] {
  let cells: number[] = []
  for (let i = 0; i < size; i++) cells.push(found[i]!)
  const apart: Group<T>[] = []
  for (const other of groups) {
    const merged = new Set([...cells, ...other.cells])
    if (merged.size < cells.length + other.cells.length) cells = [...merged]
    else apart.push(other)
  }
  apart.push({ color, cells: cells.sort((a, b) => a - b) })
  return apart
}

function remove<T extends Content>(
  cells: Cells<T>,
  groups: readonly Group<T>[],
): readonly Group<T>[] {
  for (const group of groups) for (const cell of group.cells) cells[cell] = emptyIn(cells)
  return groups
}
