import type { Cell, Goal } from '@lines/core'
import { palette, sizeOf, type Entry } from '../puzzle.js'
import { gridOf, type Grid } from './grid.js'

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
  return {
    grid: gridOf(sizeOf(board), lineLength, diagonals),
    board: Uint8Array.from(board.replaceAll('/', ''), (symbol) => SYMBOLS.indexOf(symbol)),
    goal,
  }
}

/** The board as text, with `/` between its rows. */
export function boardText({ grid, board }: Sketch): string {
  const symbols = Array.from(board, (color) => SYMBOLS[color])
  return symbols.map((text, cell) => (cell && cell % grid.size === 0 ? `/${text}` : text)).join('')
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

/** The balls that clear together. */
export interface Group {
  readonly cells: Cell[]
  /** How many lines they form. */
  readonly lines: number
  /** Whether one of these is a diagonal. */
  readonly diagonal: boolean
}

/** The group that the ball on `cell` completes, if any. */
export function groupAt(grid: Grid, board: Uint8Array, cell: Cell): Group | undefined {
  let group: Group | undefined
  const rays = grid.rays[cell]!
  for (let direction = 0; direction < rays.length; direction++) {
    const pair = rays[direction]!
    const behind = runLength(board, pair[0], board[cell]!)
    const ahead = runLength(board, pair[1], board[cell]!)
    if (behind + 1 + ahead < grid.lineLength) continue
    group = {
      cells: (group?.cells ?? [cell]).concat(pair[0].slice(0, behind), pair[1].slice(0, ahead)),
      lines: (group?.lines ?? 0) + 1,
      diagonal: direction >= 2,
    }
  }
  return group
}

function runLength(board: Uint8Array, cells: Cell[], color: number): number {
  let length = 0
  while (length < cells.length && board[cells[length]!] === color) length++
  return length
}
