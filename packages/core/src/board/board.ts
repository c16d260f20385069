import type { Color, Rules } from '../rules/rules.js'

/** A place on the board: `row * width + column`, counted from the top left. */
export type Cell = number

/** A ball's journey from one cell to another. */
export interface Move {
  readonly from: Cell
  readonly to: Cell
}

/** The move that moves no ball, for rules with `passing`. It is written `pass`. */
export const PASS: Move = { from: -1, to: -1 }

/** Whether a value has the form of a move. It may still be off the board. */
export function isMove(value: unknown): value is Move {
  const move = value as Partial<Move> | null | undefined
  return Number.isFinite(move?.from) && Number.isFinite(move?.to)
}

/** Whether a move is `PASS`, or a copy of it. */
export function isPass({ from, to }: Move): boolean {
  return from === PASS.from && to === PASS.to
}

/** A ball and where it stands. */
export interface Ball {
  readonly color: Color
  readonly cell: Cell
}

/** All that a question about the board needs. Every `Position` is one. */
export interface Layout {
  readonly rules: Rules
  /** One entry a cell: a ball's colour, or `null`. */
  readonly board: readonly (Color | null)[]
}

/** The cell at a row and column, both counted from 0, or -1 if that is off the board. */
export function cellAt({ width, height }: Rules, row: number, column: number): Cell {
  return row >= 0 && row < height && column >= 0 && column < width ? row * width + column : -1
}

/** The row and column of a cell, both counted from 0. */
export function coordsOf({ width }: Rules, cell: Cell): { row: number; column: number } {
  return { row: Math.floor(cell / width), column: cell % width }
}

/** Whether a value is one of this board's cells. */
export function isCell({ board }: Layout, cell: Cell): boolean {
  return Number.isInteger(cell) && cell >= 0 && cell < board.length
}

/** The empty cells, in board order. */
export function freeCells({ board }: Layout): Cell[] {
  return board.flatMap((color, cell) => (color ? [] : cell))
}

/** The balls, in board order. */
export function ballsOn({ board }: Layout): Ball[] {
  return board.flatMap((color, cell) => (color ? { color, cell } : []))
}

/** How many cells are empty. It stops counting at `most`, which is usually a few cells in. */
export function countFree({ board }: Layout, most: number): number {
  let count = 0
  for (let cell = -1; count < most && (cell = board.indexOf(null, cell + 1)) >= 0;) count++
  return count
}

/** Whether the board holds no ball. */
export function isEmpty({ board }: Layout): boolean {
  return board.every((color) => color === null)
}
