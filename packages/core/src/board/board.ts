import { isWall } from '../rules/map.js'
import type { Color, Rules } from '../rules/rules.js'

/** A place on the board: `row * width + column`, counted from the top left. */
export type Cell = number

/** The tools, in the order that the compact record numbers them. */
export const tools = ['hammer', 'bomb'] as const

/** What a turn may use in place of moving a ball. */
export type Tool = (typeof tools)[number]

/** A ball's journey from one cell to another, or the use of a tool. */
export interface Move {
  readonly from: Cell
  readonly to: Cell
  /** The tool to use. `from` and `to` are then both its cell. */
  readonly tool?: Tool | undefined
}

/** The move that moves no ball, for rules with `passing`. It is written `pass`. */
export const PASS: Move = { from: -1, to: -1 }

/** Whether a value has the form of a move. It may still be off the board. */
export function isMove(value: unknown): value is Move {
  const move = value as Partial<Move> | null | undefined
  const isTool = !move?.tool || tools.includes(move.tool)
  return Number.isFinite(move?.from) && Number.isFinite(move?.to) && isTool
}

/** Whether a move is `PASS`, or a copy of it. */
export function isPass({ from, to }: Move): boolean {
  return from === PASS.from && to === PASS.to
}

/** A ball and where it stands. */
export interface Ball {
  readonly color: Color
  readonly cell: Cell
  /** Whether it counts as any colour. No rule looks at a wild's `color`. */
  readonly wild?: true
}

/** All that a question about the board needs. Every `Position` is one. */
export interface Layout {
  readonly rules: Rules
  /** One entry a cell: a ball's colour, or `null`. A wall and a stone are `null` too. */
  readonly board: readonly (Color | null)[]
  /** The stones that are left, in board order, if the map has any. */
  readonly stones?: readonly Cell[]
  /** The marks that are left, in board order, if the map has any. */
  readonly marks?: readonly Cell[]
  /** The cells of the wild balls, in board order, if the game has any. */
  readonly wilds?: readonly Cell[]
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

/** Whether a ball could land on a cell: it is on the board, and has no ball, wall or stone. */
export function isFree({ rules, board, stones }: Layout, cell: Cell): boolean {
  return board[cell] === null && !isWall(rules, cell) && !stones?.includes(cell)
}

/** The free cells, in board order. */
export function freeCells(layout: Layout): Cell[] {
  return [...layout.board.keys()].filter((cell) => isFree(layout, cell))
}
