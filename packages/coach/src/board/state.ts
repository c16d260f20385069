import type { Position, Rules } from '@lines/core'
import { bytesOf, colorsInPlay, gridOf, numberOf, type Grid } from '@lines/core/kernel'

/** All that a player can see of a position. The coach reads nothing else, and so never the seed. */
export type View = Pick<Position, 'rules' | 'board' | 'next' | 'level' | 'movesLeft'> &
  Partial<Pick<Position, 'turn' | 'score' | 'over'>> & {
    /** The time on the clock of a timed game. Without it, such a game is played for points. */
    readonly secondsLeft?: number | null | undefined
  }

/** A view in numbers, which is many times quicker to search. Colours count from 1. */
export interface State {
  readonly grid: Grid
  /** A colour or 0 for each cell, and then a 0 for those off the board. */
  readonly cells: Uint8Array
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

/** The state of a view. */
export function stateOf(view: View): State {
  const { rules, next, level } = view
  const unknown = (value: number): number[] => Array<number>(rules.spawn).fill(value)
  return {
    grid: gridOf(rules),
    cells: bytesOf(view),
    dealt: colorsInPlay(rules, level),
    spawn: rules.spawn,
    rules,
    showsCells: rules.preview === 'cells',
    nextColors: next.length ? next.map(({ color }) => numberOf(color)) : unknown(0),
    nextCells: next.length ? next.map(({ cell }) => cell ?? -1) : unknown(-1),
  }
}

/** The same game with other balls and another preview. Naming each field keeps all states one fast shape. */
export function withCells(
  state: State,
  cells: Uint8Array,
  nextColors = state.nextColors,
  nextCells = state.nextCells,
): State {
  return {
    grid: state.grid,
    cells,
    dealt: state.dealt,
    spawn: state.spawn,
    rules: state.rules,
    showsCells: state.showsCells,
    nextColors,
    nextCells,
  }
}
