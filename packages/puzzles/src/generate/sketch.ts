import type { Cell, Goal } from '@lines/core'
import { gridOf, type Grid } from '@lines/core/kernel'
import { palette, sizeOf, type Entry } from '../puzzle.js'

/** A board and its goal, in the form that is quick to search. */
export interface Sketch {
  readonly grid: Grid
  /** 0 for an empty cell, or a colour's number. */
  readonly board: Uint8Array
  readonly goal: Goal
}

/** The colours' numbers: each is its place in the palette, counted from 1. */
export const colorNumbers = palette.map((_, i) => i + 1)

const SYMBOLS = `.${palette.map((color) => color[0]).join('')}`

/** The sketch of a stored puzzle. */
export function sketchOf({ board, goal, lineLength, diagonals }: Entry): Sketch {
  const side = sizeOf(board)
  return {
    grid: gridOf({ width: side, height: side, lineLength, diagonals }),
    board: Uint8Array.from(board.replaceAll('/', ''), (symbol) => SYMBOLS.indexOf(symbol)),
    goal,
  }
}

/** The board as text, with `/` between its rows. */
export function boardText({ grid, board }: Sketch): string {
  const symbols = Array.from(board, (color) => SYMBOLS[color])
  return symbols.map((text, cell) => (cell && cell % grid.width === 0 ? `/${text}` : text)).join('')
}

/** The cells that hold a colour, or with 0 the empty ones. */
export function cellsOf(board: Uint8Array, color: number): Cell[] {
  const cells: Cell[] = []
  for (let cell = 0; cell < board.length; cell++) if (board[cell] === color) cells.push(cell)
  return cells
}

/** A copy of a board, with one cell changed. */
export function withCell(board: Uint8Array, cell: Cell, color: number): Uint8Array {
  return board.slice().fill(color, cell, cell + 1)
}

/** The cells that hold a ball. */
export function ballsOf(board: Uint8Array): Cell[] {
  const cells: Cell[] = []
  for (let cell = 0; cell < board.length; cell++) if (board[cell]) cells.push(cell)
  return cells
}
