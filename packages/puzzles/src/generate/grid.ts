import type { Cell } from '@lines/core'

/** The geometry of a square board. */
export interface Grid {
  readonly size: number
  readonly lineLength: number
  readonly diagonals: boolean
  /** For each cell, the cells that a ball can roll to in one step. */
  readonly neighbours: readonly Cell[][]
  /** For each cell and each direction of lines, the cells that lie behind it and ahead of it. */
  readonly rays: readonly (readonly [Cell[], Cell[]])[][]
  /** For each number of balls below two lines' worth, every way that they can clear at once. */
  readonly shapes: readonly Cell[][][]
}

// Along a row, along a column, and the two diagonals.
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
] as const

const grids = new Map<string, Grid>()

/** The grid of these rules. Each is worked out once. */
export function gridOf(size: number, lineLength: number, diagonals: boolean): Grid {
  const key = `${size} ${lineLength} ${diagonals}`
  if (!grids.has(key)) grids.set(key, createGrid(size, lineLength, diagonals))
  return grids.get(key)!
}

function createGrid(size: number, lineLength: number, diagonals: boolean): Grid {
  const rays = Array.from({ length: size * size }, (_, cell) =>
    DIRECTIONS.slice(0, diagonals ? 4 : 2).map(
      ([down, right]) => [ray(size, cell, -down, -right), ray(size, cell, down, right)] as const,
    ),
  )
  const neighbours = rays.map((pairs) =>
    pairs.slice(0, 2).flatMap((pair) => pair.flatMap((cells) => cells.slice(0, 1))),
  )
  const linesOf = (length: number): Cell[][] =>
    rays
      .flatMap((pairs, cell) => pairs.map(([, ahead]) => [cell, ...ahead].slice(0, length)))
      .filter((line) => line.length === length)
  const shapes = Array.from({ length: 2 * lineLength }, (_, balls) =>
    balls < lineLength ? [] : linesOf(balls),
  )
  const lines = linesOf(lineLength)
  const crosses = lines
    .flatMap((line, i) => lines.slice(0, i).map((other) => [...new Set([...line, ...other])]))
    .filter((cells) => cells.length === 2 * lineLength - 1)
  shapes[2 * lineLength - 1]!.push(...crosses)
  return { size, lineLength, diagonals, neighbours, rays, shapes }
}

function ray(size: number, cell: Cell, down: number, right: number): Cell[] {
  const row = Math.floor(cell / size) + down
  const column = (cell % size) + right
  if (Math.min(row, column) < 0 || Math.max(row, column) >= size) return []
  const next = row * size + column
  return [next, ...ray(size, next, down, right)]
}
