import { colors, type Cell, type Color, type Move } from '@lines/core'
import { moveBall, pointsFor } from '@lines/core/kernel'
import type { State } from './state.js'

/** A move that completes a group. */
export interface Clear {
  readonly move: Move
  /** The group's balls, in board order. */
  readonly cells: readonly Cell[]
  readonly color: Color
  readonly points: number
}

/** The clear that a move makes, if it makes one. Where a wild completes several colours' groups, it is the largest. */
export function clearBy(state: State, move: Move): Clear | undefined {
  if (!state.cells[move.from]) return undefined
  const groups = moveBall(state.grid, state.cells.slice(), move.from, move.to)
  const [group] = [...groups].sort((a, b) => b.cells.length - a.cells.length)
  if (!group) return undefined
  const { color, cells } = group
  return { move, cells, color: colors[color - 1]!, points: pointsFor(state.rules, cells.length) }
}
