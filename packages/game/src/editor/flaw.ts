import { checkOptions, colors, type Cell, type Color, type Rules } from '@lines/core'
import { groupSize } from '@lines/core/kernel'
import { linesIn } from '../model/lines.js'
import { optionsOfDraft, type Draft } from '../model/puzzleRules.js'

/** Why a draft is no puzzle, as far as that shows without a search. `cells` are the balls that it is about. */
export type Flaw =
  | { name: 'empty' | 'full' | 'complete' | 'tooFewPoints'; cells: Cell[] }
  | { name: 'tooFew'; cells: Cell[]; color: Color }

/** What plainly keeps a draft from being solved, if anything does. */
export function flawOf(draft: Draft): Flaw | undefined {
  const { board } = draft
  const rules = draft.rules as Rules & Draft['rules']
  const { goal } = rules
  const cellsOf = (color: Color): Cell[] =>
    board.flatMap((ball, cell) => (ball === color ? cell : []))
  if (!board.some(Boolean)) return { name: 'empty', cells: [] }
  if (board.every(Boolean)) return { name: 'full', cells: [] }

  // Any goal will do for asking core whether a group is already whole.
  const plain = optionsOfDraft({ board, rules: { ...draft.rules, goal: { score: 1 } } })
  if (!checkOptions(plain).ok) {
    const lines = colors.flatMap((color) => linesIn(rules, cellsOf(color)))
    return { name: 'complete', cells: lines.flatMap(({ cells }) => cells) }
  }

  const canClear = (color: Color): boolean => cellsOf(color).length >= groupSize(rules)
  if ('score' in goal) {
    const most = colors.filter(canClear).flatMap(cellsOf).length
    return most < goal.score ? { name: 'tooFewPoints', cells: [] } : undefined
  }
  const needed =
    goal.clear === 'board' ? colors.filter((color) => board.includes(color)) : [goal.clear]
  const color = needed.find((color) => !canClear(color))
  return color && { name: 'tooFew', color, cells: cellsOf(color) }
}
