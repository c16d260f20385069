import { isCell, type Cell, type Layout, type Move } from './board.js'

const MOST_CELLS = 26 * 26
const UNSEEN = -1

// Every search reuses these, as allocating them would cost more than the search. None escapes.
const queue = new Int16Array(MOST_CELLS)
const cameFrom = new Int16Array(MOST_CELLS)

/** A shortest path for the ball on `from` to the empty cell `to`, both included, or `null`. */
export function findPath(position: Layout, from: Cell, to: Cell): Cell[] | null {
  const { board } = position
  if (!isCell(position, from) || !isCell(position, to) || !board[from] || board[to]) return null
  flood(position, from, to)
  if (cameFrom[to] === UNSEEN) return null
  const path = [to]
  for (let cell = to; cell !== from;) path.push((cell = cameFrom[cell]!))
  return path.reverse()
}

/** The cells that the ball on `from` can move to, in board order. Empty if no ball is there. */
export function reachable(position: Layout, from: Cell): Cell[] {
  const cells: Cell[] = []
  if (!isCell(position, from) || !position.board[from]) return cells
  flood(position, from, UNSEEN)
  for (let cell = 0; cell < position.board.length; cell++)
    if (cameFrom[cell] !== UNSEEN && cell !== from) cells.push(cell)
  return cells
}

/** Every move that can be played, ordered by `from` and then by `to`. */
export function legalMoves(position: Layout): Move[] {
  return position.board.flatMap((_, from) => reachable(position, from).map((to) => ({ from, to })))
}

/** Spreads breadth first from `start` over empty cells, filling `cameFrom`, until it meets `goal`. */
function flood({ rules: { width }, board }: Layout, start: Cell, goal: Cell): void {
  let size = 0
  const visit = (cell: Cell, previous: Cell): void => {
    if (cameFrom[cell] !== UNSEEN || board[cell] !== null) return
    cameFrom[cell] = previous
    queue[size++] = cell
  }
  cameFrom.fill(UNSEEN, 0, board.length)
  cameFrom[start] = queue[size++] = start
  for (let head = 0; head < size && queue[head] !== goal; head++) {
    const cell = queue[head]!
    const column = cell % width
    if (column > 0) visit(cell - 1, cell)
    if (column < width - 1) visit(cell + 1, cell)
    if (cell >= width) visit(cell - width, cell)
    if (cell + width < board.length) visit(cell + width, cell)
  }
}
