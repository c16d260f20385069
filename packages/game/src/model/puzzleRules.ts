import { checkOptions, colors, createGame, encodeGame, formatBoard } from '@lines/core'
import type { GameOptions, Goal, Layout, Position, Rules } from '@lines/core'
import { groupSize } from '@lines/core/kernel'

/** The rules that a puzzle's maker chooses. */
export type PuzzleRules = Pick<Rules, 'width' | 'height' | 'lineLength' | 'diagonals' | 'shape'> & {
  goal: Goal
}

/** Some balls and what to do with them. It need not be playable. */
export interface Draft {
  rules: PuzzleRules
  board: Layout['board']
}

// Those of the standard game, as in every shipped puzzle.
const FEWEST_COLORS = 6

/** The options of a draft: no new balls, and one point a ball. */
export function optionsOfDraft({ rules, board }: Draft, turnLimit?: number): GameOptions {
  const named = [...board, 'clear' in rules.goal && rules.goal.clear]
  const colorCount = Math.max(
    FEWEST_COLORS,
    colors.findLastIndex((color) => named.includes(color)) + 1,
  )
  const points = { line: groupSize(rules), perExtra: 1, perExtraSquared: 0 }
  return {
    rules: { ...rules, colorCount, spawn: 0, points, ...(turnLimit && { turnLimit }) },
    board: formatBoard({ rules: rules as Rules, board }),
    seed: 'puzzle',
  }
}

/** A position as a draft. It keeps what is left of its goal, or else asks for one clear. */
export function draftOf({ rules, board, score }: Position): Draft {
  const { width, height, lineLength, diagonals, shape, goal } = rules
  const oneClear = { score: groupSize(rules) }
  const rest =
    goal && 'score' in goal
      ? !rules.spawn && goal.score > score && { score: goal.score - score }
      : goal && (goal.clear === 'board' || board.includes(goal.clear)) && goal
  return {
    rules: {
      width,
      height,
      lineLength,
      diagonals,
      ...(shape && { shape }),
      goal: rest || oneClear,
    },
    board,
  }
}

/** The path that opens a position in the editor. One that is no game, such as an empty board, opens the editor as it was. */
export function editorPath(position: Position): string {
  const options = optionsOfDraft(draftOf(position))
  return checkOptions(options).ok ? `editor/${codeOf(options)}` : 'editor'
}

/** A puzzle as the compact form of its unplayed game, which is its name and its address. */
export function codeOf(options: GameOptions): string {
  return encodeGame(createGame(options))
}
