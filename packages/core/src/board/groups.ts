import type { Cell, Layout } from './board.js'

/**
 * The groups that pass through any of `cells`, each in board order. A board at rest holds no line,
 * so only the balls that have just arrived need looking at.
 */
export function findGroups(layout: Layout, cells: readonly Cell[]): Cell[][] {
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

/** Adds a line to the groups, merging all those that share a ball with it. */
function join(groups: Cell[][], line: Cell[]): Cell[][] {
  const touching = groups.filter((group) => line.some((cell) => group.includes(cell)))
  const merged = [...new Set(line.concat(...touching))].sort((a, b) => a - b)
  return [...groups.filter((group) => !touching.includes(group)), merged]
}
