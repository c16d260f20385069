import type { Cell } from '@lines/core'
import { rowsOf, windowsOf, type Grid } from '@lines/core/kernel'

const remembered = new WeakMap<Grid, Cell[][][]>()

/** Every way that some balls, fewer than two lines' worth, can clear at once: a line, or two that cross. */
export function placesFor(grid: Grid, balls: number): readonly (readonly Cell[])[] {
  if (!remembered.has(grid)) remembered.set(grid, placesOn(grid))
  return remembered.get(grid)![balls]!
}

function placesOn(grid: Grid): Cell[][][] {
  const { groupSize } = grid
  const linesOf = (length: number): Cell[][] =>
    rowsOf(grid, length)
      .map(({ cells }) => [...cells])
      .sort((a, b) => a[0]! - b[0]!)
  const places = Array.from({ length: 2 * groupSize }, (_, balls) =>
    balls < groupSize ? [] : linesOf(balls),
  )
  const lines = linesOf(groupSize)
  const crosses = lines
    .flatMap((line, i) => lines.slice(0, i).map((other) => [...new Set([...line, ...other])]))
    .filter((cells) => cells.length === 2 * groupSize - 1)
  places[2 * groupSize - 1]!.push(...crosses)
  return places
}

/** The axes of the lines that make up a group of at most two. From 2 on, they are diagonal. */
export function axesOf(grid: Grid, group: readonly Cell[]): number[] {
  const lines = windowsOf(grid).filter(({ cells }) => cells.every((cell) => group.includes(cell)))
  return [...new Set(lines.map(({ axis }) => axis))]
}
