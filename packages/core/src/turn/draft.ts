import type { Ball, Cell, Layout } from '../board/board.js'
import { addPieces, isBall, isPiece, STONE, WILD, type Content } from '../kernel/cells.js'
import { gridOf, type Grid } from '../kernel/grid.js'
import { wallsOf } from '../rules/map.js'
import type { Color, Rules } from '../rules/rules.js'
import type { Chance } from './chance.js'
import type { NextBall, Position } from './position.js'

type PieceName = 'stones' | 'marks' | 'wilds' | 'spawned' | 'tools'

/** The fields that only pieces add to a position. */
export type PieceFields = Pick<Position, PieceName>

/** The same fields, where one that a game lacks may also be `undefined`. */
type AnyPieceFields = { -readonly [Name in PieceName]?: Position[Name] | undefined }

/**
 * A private copy of a position that a turn changes in place. Its walls, stones and wilds stand on
 * its board, where every rule sees them, until `closeDraft` lists them apart again.
 */
export interface Draft extends Chance, AnyPieceFields {
  readonly rules: Rules
  readonly grid: Grid
  seed: string
  readonly board: Content[]
  next: readonly NextBall[]
  score: number
  turn: number
  level: number
  movesLeft: number | null
}

/** By cell, the colour that each wild on the open draft was dealt. Only one draft is open at a time. */
export const wildColors: Color[] = []

/**
 * A draft of a position, or of a bare layout as at the start of a game. It has every field, in use
 * or not, because code that meets only one form of object runs twice as fast.
 */
export function openDraft(position: Layout & Partial<Position>): Draft {
  const { rules, wilds } = position
  const board: Content[] = position.board.slice()
  if (rules.map || wilds) addPieces(board, position)
  if (wilds) for (const cell of wilds) wildColors[cell] = position.board[cell]!
  return {
    rules,
    grid: gridOf(rules),
    seed: position.seed ?? '',
    board,
    next: position.next ?? [],
    score: position.score ?? 0,
    turn: position.turn ?? 0,
    level: position.level ?? 1,
    movesLeft: position.movesLeft ?? null,
    colorStream: position.colorStream ?? 0,
    cellStream: position.cellStream ?? 0,
    stones: position.stones,
    marks: position.marks,
    wilds,
    spawned: position.spawned,
    tools: position.tools,
  }
}

/** Ends the changes to a draft, and gives its position as if the game went on. */
export function closeDraft(draft: Draft): Position {
  if (draft.rules.map || draft.wilds) takeOffPieces(draft)
  const position: Position = {
    rules: draft.rules,
    seed: draft.seed,
    board: draft.board as (Color | null)[],
    next: draft.next,
    score: draft.score,
    turn: draft.turn,
    level: draft.level,
    movesLeft: draft.movesLeft,
    over: false,
    colorStream: draft.colorStream,
    cellStream: draft.cellStream,
  }
  return withPieceFields(position, draft)
}

function takeOffPieces(draft: Draft): void {
  const { rules, board, stones } = draft
  for (const cell of wallsOf(rules)) board[cell] = null
  if (stones) for (const cell of stones) board[cell] = null
  if (!draft.wilds) return
  const wilds: Cell[] = []
  for (let cell = -1; (cell = board.indexOf(WILD, cell + 1)) >= 0;) {
    wilds.push(cell)
    board[cell] = wildColors[cell]!
  }
  draft.wilds = wilds
}

/** Gives `copy` those of the pieces' fields that `from` has. */
export function withPieceFields<T extends object>(copy: T, from: AnyPieceFields): T & PieceFields {
  const fields: AnyPieceFields = copy
  if (from.stones) fields.stones = from.stones
  if (from.marks) fields.marks = from.marks
  if (from.wilds) fields.wilds = from.wilds
  if (from.spawned !== undefined) fields.spawned = from.spawned
  if (from.tools) fields.tools = from.tools
  return copy
}

/** The stones that still stand on a draft's board, of those that it lists. */
export function stonesStanding({ stones = [], board }: Draft): Cell[] {
  return stones.filter((cell) => isPiece(board[cell], STONE))
}

function ballAt({ board }: Draft, cell: Cell): Ball {
  return isPiece(board[cell], WILD)
    ? { color: wildColors[cell]!, cell, wild: true }
    : { color: board[cell] as Color, cell }
}

/** The balls of a draft, in board order. */
export function ballsOn(draft: Draft): Ball[] {
  return draft.board.flatMap((content, cell) => (isBall(content) ? ballAt(draft, cell) : []))
}
