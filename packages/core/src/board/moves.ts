import { isCell, neighbours, type Cell, type Layout, type Move } from './board.js'

/** Every move that can be played, ordered by `from` and then by `to`. */
export function legalMoves(position: Layout): Move[] {
  const regions = labelRegions(position)
  const moves: Move[] = []
  position.board.forEach((color, from) => {
    if (color) for (const to of targetsOf(position, regions, from)) moves.push({ from, to })
  })
  return moves
}

/** The cells that the ball on `from` can move to, in board order. Empty if no ball is there. */
export function reachable(position: Layout, from: Cell): Cell[] {
  if (!isCell(position, from) || !position.board[from]) return []
  return targetsOf(position, labelRegions(position), from)
}

/** A ball reaches every cell of each region that it touches. */
function targetsOf(position: Layout, regions: number[], from: Cell): Cell[] {
  const [a, b, c, d] = neighbours(position, from).map((cell) => regions[cell])
  const cells: Cell[] = []
  for (let cell = 0; cell < regions.length; cell++) {
    const region = regions[cell]
    if (region && (region === a || region === b || region === c || region === d)) cells.push(cell)
  }
  return cells
}

/** Numbers each connected region of empty cells from 1. A ball's cell gets 0. */
function labelRegions(position: Layout): number[] {
  const { board } = position
  const regions = board.map(() => 0)
  const open: Cell[] = []
  for (let first = 0; first < board.length; first++) {
    for (let cell: Cell | undefined = first; cell !== undefined; cell = open.pop()) {
      if (board[cell] !== null || regions[cell]) continue
      regions[cell] = first + 1
      for (const next of neighbours(position, cell)) open.push(next)
    }
  }
  return regions
}
