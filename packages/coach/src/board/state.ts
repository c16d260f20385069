import type { Position, Rules } from '@lines/core'
import {
  bytesOf,
  colorsInPlay,
  gridOf,
  numberOf,
  WILD,
  type Clearable,
  type Grid,
} from '@lines/core/kernel'

/** All that a player can see of a position. The coach reads nothing else, and so never the seed. */
export type View = Pick<Position, 'rules' | 'board' | 'next' | 'level' | 'movesLeft'> &
  Partial<Pick<Position, 'turn' | 'score' | 'over' | 'stones' | 'marks' | 'wilds' | 'tools'>> & {
    /** The time on the clock of a timed game. Without it, such a game is played for points. */
    readonly secondsLeft?: number | null | undefined
  }

/** What a move changes. */
export interface Board {
  /** A colour, a piece or 0 for each cell, and then a 0 for those off the board. */
  readonly cells: Uint8Array
  /** The marks that are left, if they are the goal. Under any other, they change nothing. */
  readonly marks: readonly number[]
}

/** A view in numbers, which is many times quicker to search. Colours count from 1. */
export interface State extends Board {
  readonly grid: Grid
  /** How many colours are dealt. */
  readonly dealt: number
  readonly spawn: number
  readonly rules: Rules
  /** Whether previews show cells. */
  readonly showsCells: boolean
  /** The balls of the next spawn. An unknown colour is 0, and an unknown cell is -1. */
  readonly nextColors: readonly number[]
  readonly nextCells: readonly number[]
}

/** What the goal must clear, if it must clear anything. */
export function clearedBy({ goal }: Rules): Clearable | undefined {
  return goal && 'clear' in goal ? goal.clear : undefined
}

/** Whether a game has, or will have, a wall, a stone or a wild. */
export function hasPieces({ rules, cells }: State): boolean {
  return !!(rules.wildEvery && rules.spawn) || cells.some((content) => content >= WILD)
}

/** The state of a view. */
export function stateOf(view: View): State {
  const { rules, next, level } = view
  const unknown = (value: number): number[] => Array<number>(rules.spawn).fill(value)
  return {
    grid: gridOf(rules),
    cells: bytesOf(view),
    marks: clearedBy(rules) === 'marks' ? (view.marks ?? []) : [],
    dealt: colorsInPlay(rules, level),
    spawn: rules.spawn,
    rules,
    showsCells: rules.preview === 'cells',
    nextColors: next.length
      ? next.map(({ color, wild }) => (wild ? WILD : numberOf(color)))
      : unknown(0),
    nextCells: next.length ? next.map(({ cell }) => cell ?? -1) : unknown(-1),
  }
}

/** The same game with another board and another preview. Naming each field keeps all states one fast shape. */
export function withBoard(
  state: State,
  { cells, marks }: Board,
  nextColors = state.nextColors,
  nextCells = state.nextCells,
): State {
  return {
    grid: state.grid,
    cells,
    marks,
    dealt: state.dealt,
    spawn: state.spawn,
    rules: state.rules,
    showsCells: state.showsCells,
    nextColors,
    nextCells,
  }
}
