import { coordsOf, type Cell, type Rules } from '@lines/core'

/** One straight line of a group that has cleared. */
export interface Line {
  /** From one end to the other. */
  cells: Cell[]
  isDiagonal: boolean
}

const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
] as const

/** The straight lines that make up a group. Squares and blocks have none. */
export function linesIn(rules: Rules, group: readonly Cell[]): Line[] {
  if ((rules.shape ?? 'lines') !== 'lines') return []
  const neighbour = (cell: Cell, down: number, right: number): Cell | undefined => {
    const column = coordsOf(rules, cell).column + right
    const next = cell + down * rules.width + right
    return column >= 0 && column < rules.width && group.includes(next) ? next : undefined
  }
  const runFrom = (cell: Cell | undefined, down: number, right: number): Cell[] =>
    cell === undefined ? [] : [cell, ...runFrom(neighbour(cell, down, right), down, right)]

  return DIRECTIONS.slice(0, rules.diagonals ? 4 : 2).flatMap(([down, right]) =>
    group
      .filter((cell) => neighbour(cell, -down, -right) === undefined)
      .map((first) => ({ cells: runFrom(first, down, right), isDiagonal: down * right !== 0 }))
      .filter(({ cells }) => cells.length >= rules.lineLength),
  )
}
