import { colors, freeCells, type Cell, type Color, type Layout } from '@lines/core'
import { bytesOf, cellsToClear, clearGroups, gridOf, groupSize } from '@lines/core/kernel'
import { isPieces } from '../model/goals.js'
import type { Draft } from '../model/puzzleRules.js'
import { layoutOf } from '../model/sketch.js'

/** Why a draft is no puzzle, as far as that shows without a search. `cells` are the balls that it is about. */
export type Flaw =
  | {
      name: 'empty' | 'full' | 'complete' | 'tooFewPoints' | 'marks' | 'stones'
      cells: readonly Cell[]
    }
  | { name: 'tooFew'; cells: readonly Cell[]; color: Color }

/** What plainly keeps a draft from being solved, if anything does. */
export function flawOf(draft: Draft): Flaw | undefined {
  const layout = layoutOf(draft)
  const { goal, hammers, bombs } = draft.rules
  const hasTools = Boolean(hammers ?? bombs)
  const cellsOf = (color: Color): readonly Cell[] => cellsToClear(layout, color)
  if (!draft.board.some(Boolean)) return { name: 'empty', cells: [] }
  if (!freeCells(layout).length && !hasTools) return { name: 'full', cells: [] }
  const complete = cellsInGroups(layout)
  if (complete.length) return { name: 'complete', cells: complete }

  const wilds = draft.wilds?.length ?? 0
  const present = colors.filter((color) => cellsOf(color).length)
  const canClear = (color: Color): boolean =>
    cellsOf(color).length + wilds >= groupSize(draft.rules)
  if ('score' in goal) {
    // A wild may score in every colour at once.
    const most = present
      .filter(canClear)
      .reduce((sum, color) => sum + cellsOf(color).length + wilds, 0)
    return most < goal.score ? { name: 'tooFewPoints', cells: [] } : undefined
  }
  const { clear } = goal
  if (isPieces(clear)) return layout[clear]!.length ? undefined : { name: clear, cells: [] }
  const color = (clear === 'board' ? present : [clear]).find(
    (color) => !present.includes(color) || !(hasTools || canClear(color)),
  )
  return color && { name: 'tooFew', color, cells: cellsOf(color) }
}

function cellsInGroups(layout: Layout): Cell[] {
  const balls = cellsToClear(layout, 'board').map((cell) => ({ cell }))
  const groups = clearGroups(gridOf(layout.rules), bytesOf(layout), balls)
  return groups.flatMap(({ cells }) => cells)
}
