import type { Goal } from '../rules/rules.js'
import type { Cell, Layout } from './board.js'

/** What a goal can ask to have cleared. */
export type Clearable = Extract<Goal, { clear: unknown }>['clear']

/** The cells that still hold what a goal asks to have cleared. A wild is of no colour. */
export function cellsToClear(layout: Omit<Layout, 'rules'>, what: Clearable): readonly Cell[] {
  if (what === 'marks' || what === 'stones') return layout[what] ?? []
  const { board, wilds } = layout
  return [...board.keys()].filter((cell) =>
    what === 'board' ? board[cell] : board[cell] === what && !wilds?.includes(cell),
  )
}
