import type { Cell, Goal, Layout } from '@lines/core'

/** What a goal can ask to have cleared. */
export type Clearable = Extract<Goal, { clear: unknown }>['clear']

/** Whether a goal is about the map's pieces, and not about balls. */
export function isPieces(what: string | undefined): what is 'marks' | 'stones' {
  return what === 'marks' || what === 'stones'
}

/** The cells that still hold what a goal asks to have cleared. A wild is of no colour. */
export function cellsToClear(layout: Omit<Layout, 'rules'>, what: Clearable): readonly Cell[] {
  if (isPieces(what)) return layout[what] ?? []
  const { board, wilds } = layout
  return [...board.keys()].filter((cell) =>
    what === 'board' ? board[cell] : board[cell] === what && !wilds?.includes(cell),
  )
}
