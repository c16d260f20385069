import { bytesOf } from '../kernel/cells.js'
import { gridOf, MOST_CELLS, type Grid } from '../kernel/grid.js'
import { findRegions, regions } from '../kernel/regions.js'
import { isCell, type Cell, type Layout, type Move } from './board.js'

// Reused, as allocating it would cost more than finding the regions.
const bytes = new Uint8Array(MOST_CELLS + 1)

/** Every move of a ball that can be played, ordered by `from` and then by `to`. */
export function legalMoves(position: Layout): Move[] {
  const grid = gridOf(position.rules)
  findRegions(grid, bytesOf(position, bytes))
  const moves: Move[] = []
  position.board.forEach((color, from) => {
    if (color) for (const to of targetsOf(grid, from)) moves.push({ from, to })
  })
  return moves
}

/** The cells that the ball on `from` can move to, in board order. Empty if no ball is there. */
export function reachable(position: Layout, from: Cell): Cell[] {
  if (!isCell(position, from) || !position.board[from]) return []
  const grid = gridOf(position.rules)
  findRegions(grid, bytesOf(position, bytes))
  return targetsOf(grid, from)
}

/** A ball reaches every cell of each region that it touches. */
function targetsOf({ size, beside }: Grid, from: Cell): Cell[] {
  const { of } = regions
  const [a, b, c, d] = [0, 1, 2, 3].map((side) => of[beside[from * 8 + side]!])
  const cells: Cell[] = []
  for (let cell = 0; cell < size; cell++) {
    const region = of[cell]
    if (region && (region === a || region === b || region === c || region === d)) cells.push(cell)
  }
  return cells
}
