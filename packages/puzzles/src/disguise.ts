import type { Cell, Color } from '@lines/core'
import { palette, sizeOf, type Entry } from './puzzle.js'

/**
 * The same puzzle with another look. `turn` picks one of the square's eight symmetries, of which 0
 * changes nothing, and each colour moves `shift` places along the palette.
 */
export function disguise(entry: Entry, turn: number, shift: number): Entry {
  const { goal, solution } = entry
  const target = palette.find((color) => 'clear' in goal && goal.clear === color)
  const size = sizeOf(entry.board)
  const moved = (cell: Cell): Cell => turnCell(cell, size, turn)
  const recolored = (color: Color): Color =>
    palette[(palette.indexOf(color) + shift) % palette.length]!

  const cells = Array<string>(size * size).fill('.')
  for (const [cell, initial] of [...entry.board.replaceAll('/', '')].entries()) {
    const color = palette.find((name) => name[0] === initial)
    if (color) cells[moved(cell)] = recolored(color)[0]!
  }
  return {
    ...entry,
    board: cells.map((text, cell) => (cell && cell % size === 0 ? `/${text}` : text)).join(''),
    goal: target ? { clear: recolored(target) } : goal,
    solution: solution.map(({ from, to }) => ({ from: moved(from), to: moved(to) })),
  }
}

/** The three bits of `turn` swap top with bottom, left with right, and rows with columns. */
function turnCell(cell: Cell, size: number, turn: number): Cell {
  let row = Math.floor(cell / size)
  let column = cell % size
  if (turn & 1) row = size - 1 - row
  if (turn & 2) column = size - 1 - column
  return turn & 4 ? column * size + row : row * size + column
}
