import type { Cell, Layout } from './board.js'

/**
 * The groups that pass through any of `cells`, each in board order. A board at rest holds no line,
 * so only the balls that have just arrived need looking at.
 */
export function findGroups(layout: Layout, cells: readonly Cell[]): Cell[][] {
  let groups: Cell[][] = []
  for (const cell of cells) {
    // Along a row, a column and the two diagonals.
    for (let axis = layout.rules.diagonals ? 3 : 1; axis >= 0; axis--) {
      const line = lineThrough(layout, cell, axis ? 1 : 0, ACROSS[axis]!)
      if (line) groups = join(groups, line)
    }
  }
  return groups
}

const ACROSS = [1, 0, 1, -1]

function lineThrough(layout: Layout, cell: Cell, down: number, across: number): Cell[] | null {
  const behind = runLength(layout, cell, -down, -across)
  const length = behind + 1 + runLength(layout, cell, down, across)
  if (length < layout.rules.lineLength) return null
  const stride = down * layout.rules.width + across
  return Array.from({ length }, (_, i) => cell + (i - behind) * stride)
}

/** How many balls of the same colour follow `start` in one direction. */
function runLength(
  { rules: { width }, board }: Layout,
  start: Cell,
  down: number,
  across: number,
): number {
  let length = 0
  let column = start % width
  for (let cell = start; ; length++) {
    cell += down * width + across
    column += across
    if (
      column < 0 ||
      column >= width ||
      cell < 0 ||
      cell >= board.length ||
      board[cell] !== board[start]
    )
      return length
  }
}

/** Adds a line to the groups, merging all those that share a ball with it. */
function join(groups: Cell[][], line: Cell[]): Cell[][] {
  const touching = groups.filter((group) => line.some((cell) => group.includes(cell)))
  const merged = [...new Set(line.concat(...touching))].sort((a, b) => a - b)
  return [...groups.filter((group) => !touching.includes(group)), merged]
}
