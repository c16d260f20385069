import { checkOptions, colors, type Cell, type Color } from '@lines/core'
import type { Draft, PuzzleRules } from '../model/puzzleRules.js'

/** The editor's first draft. */
export const BLANK: Draft = {
  rules: { width: 6, height: 6, lineLength: 5, diagonals: false, goal: { clear: 'board' } },
  board: Array<null>(36).fill(null),
}

/** A draft with one cell changed. It is the same draft if the cell already holds that. */
export function paint(draft: Draft, cell: Cell, ball: Color | null): Draft {
  if (draft.board[cell] === ball) return draft
  return { ...draft, board: draft.board.map((old, at) => (at === cell ? ball : old)) }
}

/** The most balls that a group may need on a board. */
export function longestGroup({ width, height, shape }: PuzzleRules): number {
  return shape === 'blocks' ? width * height : Math.max(width, height)
}

/** A draft under other rules. Each ball keeps its row and column, and a line still fits. */
export function withRules({ rules: old, board }: Draft, changes: Partial<PuzzleRules>): Draft {
  const rules = { ...old, ...changes }
  const { width, height } = rules
  return {
    rules: { ...rules, lineLength: Math.min(rules.lineLength, longestGroup(rules)) },
    board: Array.from({ length: width * height }, (_, cell) => {
      const [row, column] = [Math.floor(cell / width), cell % width]
      return (column < old.width && board[row * old.width + column]) || null
    }),
  }
}

/** The draft in a stored value, unless that is damaged. */
export function draftIn(stored: unknown): Draft | undefined {
  const { rules, board } = Object(stored) as Partial<Draft>
  if (!rules?.goal || !Array.isArray(board)) return undefined
  const checked = checkOptions({ rules: { ...rules, colorCount: colors.length } })
  const isWhole =
    checked.ok &&
    board.length === rules.width * rules.height &&
    board.every((ball) => ball === null || colors.includes(ball as Color))
  return isWhole ? { rules, board } : undefined
}
