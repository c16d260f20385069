import { neighbours, type Cell, type Layout } from './board.js'

/**
 * The groups that pass through any of `cells`, each in board order. A board at rest holds none,
 * so only the balls that have just arrived need looking at.
 */
export function findGroups(layout: Layout, cells: readonly Cell[]): Cell[][] {
  const { shape } = layout.rules
  if (shape === 'squares') return findSquares(layout, cells)
  return shape === 'blocks' ? findBlocks(layout, cells) : findLines(layout, cells)
}

function findSquares({ rules: { width }, board }: Layout, cells: readonly Cell[]): Cell[][] {
  let groups: Cell[][] = []
  for (const cell of cells)
    for (const topLeft of [cell - width - 1, cell - width, cell - 1, cell]) {
      const square = [topLeft, topLeft + 1, topLeft + width, topLeft + width + 1]
      const wraps = (topLeft + 1) % width === 0
      if (!wraps && square.every((corner) => board[corner] === board[cell]))
        groups = join(groups, square)
    }
  return groups
}

function findBlocks(layout: Layout, cells: readonly Cell[]): Cell[][] {
  const { rules, board } = layout
  let groups: Cell[][] = []
  for (const cell of cells) {
    // A loop over a set also visits what is added on the way.
    const block = new Set([cell])
    for (const member of block)
      for (const next of neighbours(layout, member))
        if (board[next] === board[cell]) block.add(next)
    if (block.size >= rules.lineLength) groups = join(groups, [...block])
  }
  return groups
}

function findLines(layout: Layout, cells: readonly Cell[]): Cell[][] {
  const { width, height, diagonals } = layout.rules
  let groups: Cell[][] = []
  for (const cell of cells) {
    const left = cell % width
    const right = width - 1 - left
    groups = withLine(groups, layout, cell, 1, left, right)
    groups = withLine(groups, layout, cell, width, height, height)
    if (!diagonals) continue
    groups = withLine(groups, layout, cell, width + 1, left, right)
    groups = withLine(groups, layout, cell, width - 1, right, left)
  }
  return groups
}

/** Adds the line through `cell` whose balls are `stride` cells apart, if there is one. */
function withLine(
  groups: Cell[][],
  { rules, board }: Layout,
  cell: Cell,
  stride: number,
  roomBehind: number,
  roomAhead: number,
): Cell[][] {
  const behind = runLength(board, cell, -stride, roomBehind)
  const length = behind + 1 + runLength(board, cell, stride, roomAhead)
  return length < rules.lineLength
    ? groups
    : join(groups, lineOf(cell - behind * stride, stride, length))
}

/** How many balls of its colour follow the one on `start`, within `room` steps of the board's side. */
function runLength(board: Layout['board'], start: Cell, stride: number, room: number): number {
  let length = 0
  for (
    let cell = start + stride;
    length < room && cell >= 0 && cell < board.length;
    cell += stride
  ) {
    // With null ruled out first, the engine compares two colours by address alone.
    if (board[cell] === null || board[cell] !== board[start]) break
    length++
  }
  return length
}

function lineOf(first: Cell, stride: number, length: number): Cell[] {
  return Array.from({ length }, (_, i) => first + i * stride)
}

/** Adds a line, square or block to the groups, merging all those that share a ball with it. */
function join(groups: Cell[][], cells: Cell[]): Cell[][] {
  const touching = groups.filter((group) => cells.some((cell) => group.includes(cell)))
  const merged = [...new Set(cells.concat(...touching))].sort((a, b) => a - b)
  return [...groups.filter((group) => !touching.includes(group)), merged]
}
