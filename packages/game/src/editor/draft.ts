import { colors, type Color } from '@lines/core'
import { isPieces } from '../model/goals.js'
import { piecesOf } from '../model/map.js'
import type { Draft, PuzzleRules } from '../model/puzzleRules.js'
import { resize } from '../model/sketch.js'
import { tryRules } from '../model/tryRules.js'

/** The editor's first draft. */
export const BLANK: Draft = {
  rules: { width: 6, height: 6, lineLength: 5, diagonals: false, goal: { clear: 'board' } },
  board: Array<null>(36).fill(null),
}

/** The most balls that a group may need on a board. */
export function longestGroup({ width, height, shape }: PuzzleRules): number {
  return shape === 'blocks' ? width * height : Math.max(width, height)
}

/** A draft under other rules. Everything keeps its row and column, and a line still fits. */
export function withRules(draft: Draft, changes: Partial<PuzzleRules>): Draft {
  const rules = { ...draft.rules, ...changes }
  const resized = resize(draft, rules.width, rules.height)
  const lineLength = Math.min(rules.lineLength, longestGroup(rules))
  return { ...resized, rules: { ...rules, lineLength, map: resized.rules.map } }
}

/** The draft in a stored value, unless that is damaged. */
export function draftIn(stored: unknown): Draft | undefined {
  const { rules, board, wilds } = Object(stored) as Partial<Draft>
  if (!rules?.goal || !Array.isArray(board)) return undefined
  // The marks or stones that its goal asks for may be still to paint.
  const goal = isPieces((rules.goal as { clear?: string }).clear) ? undefined : rules.goal
  const checked = tryRules({ ...rules, goal, colorCount: colors.length })
  if (checked instanceof Error || checked.map !== rules.map) return undefined
  const pieces = piecesOf(checked)
  const fits = (ball: unknown, cell: number): boolean =>
    ball === null || (colors.includes(ball as Color) && (pieces[cell] ?? 'mark') === 'mark')
  const isWhole =
    board.length === rules.width * rules.height &&
    board.every(fits) &&
    (wilds === undefined ||
      (Array.isArray(wilds) &&
        wilds.every((cell) => Number.isInteger(cell) && board[cell as number])))
  return isWhole ? { rules, board, wilds } : undefined
}
