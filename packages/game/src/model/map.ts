// A map as a list with an entry for each cell, which is easier to change than its text.
import { isWall, type Cell, type Layout, type Rules } from '@lines/core'

/** What a map can put on a cell. */
export const pieces = ['wall', 'stone', 'mark'] as const

/** One of `pieces`. */
export type Piece = (typeof pieces)[number]

/** The rules that say what a board looks like with no balls. */
export type Ground = Pick<Rules, 'width' | 'height' | 'map'>

const CHARACTERS: Record<Piece, string> = { wall: 'x', stone: 's', mark: 'm' }

/** Each cell's piece, or `null` for plain floor. */
export function piecesOf({ width, height, map = '' }: Ground): (Piece | null)[] {
  const text = map.replaceAll('/', '')
  return Array.from(
    { length: width * height },
    (_, cell) => pieces.find((piece) => CHARACTERS[piece] === text[cell]) ?? null,
  )
}

/** The cells on which a map has a piece. */
export function cellsWith(ground: Ground, piece: Piece): Cell[] {
  return piecesOf(ground).flatMap((each, cell) => (each === piece ? cell : []))
}

/** The rows of a map's text. */
export function rowsOf(cells: readonly (Piece | null)[], width: number): string[] {
  const text = cells.map((piece) => (piece ? CHARACTERS[piece] : '.')).join('')
  return text.match(new RegExp(`.{${width}}`, 'g'))!
}

/** A map as the rules hold it. One of plain floor is none. */
export function mapOf(cells: readonly (Piece | null)[], width: number): string | undefined {
  return cells.some(Boolean) ? rowsOf(cells, width).join('/') : undefined
}

/** A game's map, without the stones and marks that have gone. */
export function mapLeftIn({ rules, board, stones, marks }: Layout): string | undefined {
  const pieceOn = (cell: Cell): Piece | null => {
    if (isWall(rules, cell)) return 'wall'
    return stones?.includes(cell) ? 'stone' : marks?.includes(cell) ? 'mark' : null
  }
  return rules.map && mapOf([...board.keys()].map(pieceOn), rules.width)
}
