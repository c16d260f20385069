import { ballsOn, type Ball, type Cell, type Layout } from '../board/board.js'
import { randomSeed, seedChance, type Chance } from './chance.js'
import { readBoard } from '../board/notation.js'
import { resolveOptions, type GameOptions } from './options.js'
import type { Color } from '../rules/rules.js'
import { dealOpening, dealPreview } from './spawn.js'

/** A ball of the preview. Its `cell` is `null` unless the rules show where it will land. */
export interface NextBall {
  readonly color: Color
  readonly cell: Cell | null
}

/** All that the rules need to play on: plain data that survives JSON. */
export interface Position extends Layout, Readonly<Chance> {
  /** The seed that all chance in this game comes from. */
  readonly seed: string
  /** The balls that will spawn. */
  readonly next: readonly NextBall[]
  readonly score: number
  /** How many moves have been played. */
  readonly turn: number
  /** Counted from 1, and always 1 without levels. */
  readonly level: number
  /** Moves until the next level, or `null` without levels. */
  readonly movesLeft: number | null
  /** Whether the board is full. */
  readonly over: boolean
}

/** One thing that happened. Applied in order to the old board, a turn's events give the new one. */
export type TurnEvent =
  | { readonly type: 'move'; readonly color: Color; readonly path: readonly Cell[] }
  | {
      readonly type: 'clear'
      readonly color: Color
      readonly cells: readonly Cell[]
      readonly points: number
    }
  | { readonly type: 'spawn'; readonly balls: readonly Ball[] }
  | { readonly type: 'level'; readonly level: number; readonly wiped: readonly Ball[] }
  | { readonly type: 'over' }

/** A position, and the events that led to it. */
export interface Turn {
  readonly position: Position
  readonly events: readonly TurnEvent[]
}

/** A private copy of a position that a turn changes in place before anyone sees it. */
export type Draft = { -readonly [Key in keyof Position]: Position[Key] } & {
  board: (Color | null)[]
}

/**
 * The first position of a game. With no seed, it draws a random one.
 * @throws RangeError if the options are invalid. Use `checkOptions` for those that a person typed.
 */
export function createPosition(options?: GameOptions): Position {
  return firstTurn(options).position
}

/** The first position, with the events that bring it about from an empty board. */
export function firstTurn(options: GameOptions = {}): Turn {
  const { rules, seed = randomSeed(), board } = resolveOptions(options)
  const { colorStream, cellStream } = seedChance(seed)
  const events: TurnEvent[] = []
  const draft: Draft = {
    rules,
    seed,
    board: board ? readBoard(board) : Array<null>(rules.width * rules.height).fill(null),
    next: [],
    score: 0,
    turn: 0,
    level: 1,
    movesLeft: rules.movesPerLevel || null,
    over: false,
    colorStream,
    cellStream,
  }
  if (board) {
    events.push({ type: 'spawn', balls: ballsOn(draft) })
    dealPreview(draft)
  } else dealOpening(draft, events)
  endIfFull(draft, events)
  return { position: draft, events }
}

/** A draft of the turn after this position. Naming each field keeps all positions one fast shape. */
export function draftNextTurn(position: Position): Draft {
  return {
    rules: position.rules,
    seed: position.seed,
    board: position.board.slice(),
    next: position.next,
    score: position.score,
    turn: position.turn + 1,
    level: position.level,
    movesLeft: position.movesLeft === null ? null : position.movesLeft - 1,
    over: false,
    colorStream: position.colorStream,
    cellStream: position.cellStream,
  }
}

/** Ends the game if no cell is left. */
export function endIfFull(draft: Draft, events: TurnEvent[]): void {
  draft.over = !draft.board.includes(null)
  if (draft.over) events.push({ type: 'over' })
}
