import { formOf, isBall, isPiece, STONE, WILD, type Cells, type Content } from './cells.js'
import type { Grid } from './grid.js'
import { findGroup, found } from './shapes.js'

/** Balls that clear together as one colour, in board order. A wild may be in several colours' groups. */
export interface Group<T extends Content> {
  readonly color: NonNullable<T>
  readonly cells: readonly number[]
  /** Those of the balls that are wild. */
  readonly wilds: readonly number[]
}

const NONE: readonly never[] = []

/** Makes a legal move on a board, and clears and returns the groups that it completes. Stones beside them break. */
export function moveBall<T extends Content>(
  grid: Grid,
  cells: Cells<T>,
  from: number,
  to: number,
): readonly Group<T>[] {
  const empty = cells[to]!
  cells[to] = cells[from]!
  cells[from] = empty
  const groups = withGroupsAt(NONE, grid, cells, to)
  return groups.length ? remove(grid, cells, groups) : groups
}

/**
 * Clears and returns the groups through any of `arrivals`, all at once. A board at rest holds none,
 * so only the balls that have just arrived need looking at.
 */
export function clearGroups<T extends Content>(
  grid: Grid,
  cells: Cells<T>,
  arrivals: readonly { readonly cell: number }[],
): readonly Group<T>[] {
  let groups: readonly Group<T>[] = NONE
  for (let i = 0; i < arrivals.length; i++)
    groups = withGroupsAt(groups, grid, cells, arrivals[i]!.cell)
  return groups.length ? remove(grid, cells, groups) : groups
}

/** The marks that are left once some groups have cleared. */
export function marksAfter(marks: readonly number[], groups: readonly Group<Content>[]): number[] {
  return marks.filter((mark) => !groups.some(({ cells }) => cells.includes(mark)))
}

function withGroupsAt<T extends Content>(
  groups: readonly Group<T>[],
  grid: Grid,
  cells: Cells<T>,
  cell: number,
): readonly Group<T>[] {
  const ball = cells[cell]!
  if (!isPiece(ball, WILD)) {
    const size = findGroup(grid, cells, cell, ball)
    return size ? withFound(groups, cells, ball, size) : groups
  }
  for (const color of colorsNear(grid, cells, cell)) {
    const size = findGroup(grid, cells, cell, color)
    if (size) groups = withFound(groups, cells, color, size)
  }
  return groups
}

/** The colours whose group a wild could be in: those beside it, or any if another wild is. */
function colorsNear<T extends Content>(
  { size, beside }: Grid,
  cells: Cells<T>,
  cell: number,
): readonly NonNullable<T>[] {
  const near: NonNullable<T>[] = []
  for (let side = cell * 8; side < cell * 8 + 8; side++) {
    const content = beside[side] === size ? null : cells[beside[side]!]
    if (isPiece(content, WILD)) return formOf(cells).colors
    if (isBall(content) && !near.includes(content!)) near.push(content!)
  }
  return near
}

/** Adds the balls in `found` to the groups, and merges all those of their colour that share one. */
function withFound<T extends Content>(
  groups: readonly Group<T>[],
  cells: Cells<T>,
  color: NonNullable<T>,
  size: number,
): readonly Group<T>[] {
  let balls: number[] = []
  for (let i = 0; i < size; i++) balls.push(found[i]!)
  const apart: Group<T>[] = []
  for (const other of groups) {
    const merged = other.color === color && new Set([...balls, ...other.cells])
    if (merged && merged.size < balls.length + other.cells.length) balls = [...merged]
    else apart.push(other)
  }
  balls.sort((a, b) => a - b)
  apart.push({ color, cells: balls, wilds: balls.filter((cell) => isPiece(cells[cell], WILD)) })
  return apart
}

function remove<T extends Content>(
  { size, beside }: Grid,
  cells: Cells<T>,
  groups: readonly Group<T>[],
): readonly Group<T>[] {
  const { empty } = formOf(cells)
  for (const group of groups)
    for (const cell of group.cells) {
      cells[cell] = empty
      for (let side = cell * 8; side < cell * 8 + 4; side++)
        if (beside[side] !== size && isPiece(cells[beside[side]!], STONE))
          cells[beside[side]!] = empty
    }
  return groups
}
