import { colors, type Color } from '../rules/rules.js'

/** What a cell holds: a colour's name or its number from 1. An empty one holds `null` or 0. */
export type Content = Color | number | null

/** A board in either form: core's list of names, or the bytes that are quicker to search. */
export type Cells<T extends Content = Content> = Record<number, T>

/** A colour's number. */
export function numberOf(color: Color): number {
  return colors.indexOf(color) + 1
}

/** A board as bytes, and then a 0 that stands for every cell off the board. */
export function bytesOf(board: readonly (Color | null)[]): Uint8Array {
  const bytes = new Uint8Array(board.length + 1)
  for (let cell = 0; cell < board.length; cell++) {
    const color = board[cell]
    if (color) bytes[cell] = numberOf(color)
  }
  return bytes
}

/** What an empty cell holds in a board's form. */
export function emptyIn<T extends Content>(cells: Cells<T>): T {
  return (Array.isArray(cells) ? null : 0) as T
}
