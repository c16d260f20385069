import type { Ball, Cell, Layout, Tool } from '../board/board.js'
import type { Color } from '../rules/rules.js'
import type { Chance } from './chance.js'

/** A ball of the preview. Its `cell` is `null` unless the rules show where it will land. */
export interface NextBall {
  readonly color: Color
  readonly cell: Cell | null
  /** Whether it will count as any colour. */
  readonly wild?: true
}

/** How a game ended: won, with a full board, with no way on, or out of turns or time. */
export type Outcome = 'goal' | 'full' | 'stuck' | 'turns' | 'time'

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
  /** Whether the game has ended. */
  readonly over: boolean
  /** How it ended. It is set exactly when `over` is true. */
  readonly outcome?: Outcome
  /** How many balls have spawned, under rules with `wildEvery`. */
  readonly spawned?: number
  /** How many of each tool are left, under rules with any. */
  readonly tools?: Readonly<Record<Tool, number>>
}

/** One thing that happened. Applied in order to the old board, a turn's events give the new one. */
export type TurnEvent =
  | {
      readonly type: 'move'
      readonly color: Color
      readonly path: readonly Cell[]
      readonly wild?: true
    }
  | {
      readonly type: 'clear'
      readonly color: Color
      readonly cells: readonly Cell[]
      readonly points: number
      /** Those of the balls that are wild. One may be in another colour's `clear` too, and so be gone already. */
      readonly wilds?: readonly Cell[]
    }
  /** The stones that the clears before it broke. */
  | { readonly type: 'break'; readonly cells: readonly Cell[] }
  /** The marks that the clears before it took. */
  | { readonly type: 'unmark'; readonly cells: readonly Cell[] }
  | {
      readonly type: 'tool'
      readonly tool: Tool
      readonly cell: Cell
      /** What it removed. */
      readonly balls: readonly Ball[]
      readonly stones: readonly Cell[]
    }
  | { readonly type: 'spawn'; readonly balls: readonly Ball[] }
  | { readonly type: 'level'; readonly level: number; readonly wiped: readonly Ball[] }
  | { readonly type: 'pass' }
  | { readonly type: 'over' }

/** A position, and the events that led to it. */
export interface Turn {
  readonly position: Position
  readonly events: readonly TurnEvent[]
}
