import { wallsOf } from '../rules/map.js'
import { colors, type Color, type Rules } from '../rules/rules.js'

/** A wild ball. The numbers below it are the colours'. */
export const WILD = 9
/** A stone. From here on, a number is no ball. */
export const STONE = 10
/** A wall. */
export const WALL = 11

/** What a cell holds: a colour's name or its number from 1, or a piece. An empty one holds `null` or 0. */
export type Content = Color | number | null

/** A board with its pieces on it, in either form: core's list of names, or the bytes that are quicker to search. */
export type Cells<T extends Content = Content> = Record<number, T>

/** The pieces that a board of colours leaves out. */
interface Pieces {
  readonly rules: Rules
  readonly stones?: readonly number[] | undefined
  readonly wilds?: readonly number[] | undefined
}

/** Whether a cell's content is a ball, wild or not. */
export function isBall(content: Content | undefined): boolean {
  return typeof content === 'number' ? content > 0 && content < STONE : !!content
}

/** Whether a cell holds a piece. Comparing a name with a number would be several times slower. */
export function isPiece(content: Content | undefined, piece: number): boolean {
  return typeof content === 'number' && content === piece
}

/** A colour's number. */
export function numberOf(color: Color): number {
  return colors.indexOf(color) + 1
}

/** Puts a layout's walls, stones and wilds on a copy of its board. */
export function addPieces(cells: Cells, { rules, stones, wilds }: Pieces): void {
  for (const cell of wallsOf(rules)) cells[cell] = WALL
  if (stones) for (const cell of stones) cells[cell] = STONE
  if (wilds) for (const cell of wilds) cells[cell] = WILD
}

/** A layout as bytes, and then a 0 that stands for every cell off the board. */
export function bytesOf(
  layout: Pieces & { readonly board: readonly (Color | null)[] },
  bytes = new Uint8Array(layout.board.length + 1),
): Uint8Array {
  const { board } = layout
  for (let cell = 0; cell < board.length; cell++) {
    const color = board[cell]
    bytes[cell] = color ? numberOf(color) : 0
  }
  addPieces(bytes, layout)
  return bytes
}

interface Form<T> {
  readonly empty: T
  readonly colors: readonly NonNullable<T>[]
}

const NAMES: Form<Content> = { empty: null, colors }
const BYTES: Form<Content> = { empty: 0, colors: [1, 2, 3, 4, 5, 6, 7, 8] }

/** How a board writes an empty cell, and the colours. */
export function formOf<T extends Content>(cells: Cells<T>): Form<T> {
  return (Array.isArray(cells) ? NAMES : BYTES) as Form<T>
}
