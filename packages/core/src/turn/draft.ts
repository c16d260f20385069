import type { Ball, Cell, Layout } from '../board/board.js'
import { addPieces, isBall, STONE, WILD, type Content } from '../kernel/cells.js'
import type { Color } from '../rules/rules.js'
import type { Position } from './position.js'

type Opened<T> = { -readonly [Key in keyof Omit<T, 'board'>]: T[Key] } & { board: Content[] }

/**
 * A private copy of a position that a turn changes in place. Its walls, stones and wilds stand on
 * its board, where every rule sees them, until `closeDraft` lists them apart again.
 */
export type Draft = Opened<Position>

/** The fields that only pieces add to a position. */
export type PieceFields = Pick<Position, 'stones' | 'marks' | 'wilds' | 'spawned' | 'tools'>

/** The part of a draft in which chance has no say. */
export type Table = Opened<Layout & PieceFields & { score: number }>

/** By cell, the colour that each wild on the open draft was dealt. Only one draft is open at a time. */
export const wildColors: Color[] = []

/** Gives `copy` those of a position's fields of pieces that it has. */
export function withPieceFields<T extends object>(copy: T, from: PieceFields): T & PieceFields {
  const fields: Partial<Table> = copy
  if (from.stones) fields.stones = from.stones
  if (from.marks) fields.marks = from.marks
  if (from.wilds) fields.wilds = from.wilds
  if (from.spawned !== undefined) fields.spawned = from.spawned
  if (from.tools) fields.tools = from.tools
  return copy
}

/** A draft of a position. Listing the fields gives every position one object layout, which is faster than a spread. */
export function openDraft(position: Position): Draft {
  const draft: Draft = {
    rules: position.rules,
    seed: position.seed,
    board: position.board.slice(),
    next: position.next,
    score: position.score,
    turn: position.turn,
    level: position.level,
    movesLeft: position.movesLeft,
    over: false,
    colorStream: position.colorStream,
    cellStream: position.cellStream,
  }
  return withPieces(draft, position)
}

/** A draft of a layout alone, with no score yet. */
export function openTable(layout: Layout & PieceFields): Table {
  return withPieces({ rules: layout.rules, board: layout.board.slice(), score: 0 }, layout)
}

function withPieces<T extends Table>(table: T, layout: Layout & PieceFields): T {
  if (!hasPieces(layout)) return table
  addPieces(table.board, layout)
  for (const cell of layout.wilds ?? []) wildColors[cell] = layout.board[cell]!
  return withPieceFields(table, layout)
}

/** Ends the changes to a draft, and takes its pieces off its board. */
export function closeDraft<T extends Table>(table: T): Omit<T, 'board'> & Layout {
  if (hasPieces(table)) {
    const { board } = table
    const stones: Cell[] = []
    const wilds: Cell[] = []
    for (let cell = 0; cell < board.length; cell++) {
      const piece = board[cell]
      if (typeof piece !== 'number') continue
      if (piece === STONE) stones.push(cell)
      if (piece === WILD) wilds.push(cell)
      board[cell] = piece === WILD ? wildColors[cell]! : null
    }
    if (table.stones) table.stones = stones
    if (table.wilds || wilds.length) table.wilds = wilds
  }
  return table as Omit<T, 'board'> & Layout
}

function hasPieces({ rules, wilds, tools }: Omit<Table, 'board' | 'score'>): boolean {
  return rules.map !== undefined || wilds !== undefined || tools !== undefined
}

/** The ball on a cell of a draft. */
export function ballAt({ board }: Table, cell: Cell): Ball {
  return board[cell] === WILD
    ? { color: wildColors[cell]!, cell, wild: true }
    : { color: board[cell] as Color, cell }
}

/** The balls of a draft, in board order. */
export function ballsOn(table: Table): Ball[] {
  return table.board.flatMap((content, cell) => (isBall(content) ? ballAt(table, cell) : []))
}
