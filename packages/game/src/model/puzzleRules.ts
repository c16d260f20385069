import { checkOptions, colors, createGame, encodeGame, formatBoard } from '@lines/core'
import type { GameOptions, Goal, Layout, Position, Rules } from '@lines/core'
import { cellsToClear, groupSize } from '@lines/core/kernel'
import { mapLeftIn } from './map.js'

/** The rules that a puzzle's maker chooses. */
export type PuzzleRules = Pick<
  Rules,
  'width' | 'height' | 'lineLength' | 'diagonals' | 'shape' | 'map' | 'hammers' | 'bombs'
> & {
  goal: Goal
}

/** Some balls and pieces, and what to do with them. It need not be playable. */
export interface Draft extends Pick<Layout, 'board' | 'wilds'> {
  rules: PuzzleRules
}

// Those of the standard game, as in every shipped puzzle.
const FEWEST_COLORS = 6

/** The options of a draft: no new balls, and one point a ball. */
export function optionsOfDraft(draft: Draft, turnLimit?: number): GameOptions {
  const { rules, board, wilds } = draft
  const named = [
    ...board.filter((_, cell) => !wilds?.includes(cell)),
    'clear' in rules.goal && rules.goal.clear,
  ]
  const colorCount = Math.max(
    FEWEST_COLORS,
    colors.findLastIndex((color) => named.includes(color)) + 1,
  )
  const points = { line: groupSize(rules), perExtra: 1, perExtraSquared: 0 }
  return {
    rules: { ...rules, colorCount, spawn: 0, points, ...(turnLimit && { turnLimit }) },
    board: formatBoard({ ...draft, rules: rules as Rules }),
    seed: 'puzzle',
  }
}

/** A position as a draft. It keeps what is left of its pieces and tools, and of its goal, or else asks for one clear. */
export function draftOf(position: Position): Draft {
  const { rules, board, wilds, tools, score } = position
  const map = mapLeftIn(position)
  const { width, height, lineLength, diagonals, shape, goal } = rules
  const oneClear = { score: groupSize(rules) }
  const rest =
    goal && 'score' in goal
      ? !rules.spawn && goal.score > score && { score: goal.score - score }
      : goal && (goal.clear === 'board' || cellsToClear(position, goal.clear).length > 0) && goal
  return {
    rules: {
      width,
      height,
      lineLength,
      diagonals,
      ...(shape && { shape }),
      ...(map && { map }),
      ...(tools?.hammer && { hammers: tools.hammer }),
      ...(tools?.bomb && { bombs: tools.bomb }),
      goal: rest || oneClear,
    },
    board,
    ...(wilds?.length && { wilds }),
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
