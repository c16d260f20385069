import { findPath, isFree, reachable, toolTargets } from '@lines/core'
import type { Cell, Move, PublicGame, Tool } from '@lines/core'
import type { ShownGame } from '../playback/shownGame.js'
import { facesOn, reachOf, type Face } from '../playback/pieces.js'

/** What a cell shows besides its ball. */
export type Mark =
  'unreachable' | 'refused' | 'path' | 'target' | 'hint' | 'waiting' | 'reach' | 'remove'

/** The marks of all cells. */
export interface Marks {
  marks: (Mark | undefined)[]
  /** The ball that a marked path would bring to its last cell. */
  arriving: Partial<Record<Cell, Face | null>>
}

/** A host's hint, if it leads from one cell of the board to another. A pass does not. */
export function hintOnBoard({ position }: PublicGame, hint?: Move | null): Move | null {
  const isCell = (cell: Cell): boolean => Number.isInteger(cell) && cell in position.board
  return hint && isCell(hint.from) && isCell(hint.to) ? hint : null
}

/** For each cell, whether it is free and the selected ball has no path to it. */
export function unreachableIn(position: PublicGame['position'], selected: Cell | null): boolean[] {
  const unreachable = position.board.map((_, cell) => selected !== null && isFree(position, cell))
  if (selected !== null) for (const cell of reachable(position, selected)) unreachable[cell] = false
  return unreachable
}

/** What the selection, the cell that is aimed at, a hint, a tool and moves that wait add to the cells. */
export function marksOf(
  { position, selected, refusal, planned = [], sent, notice }: ShownGame,
  unreachable: readonly boolean[],
  aim: Cell,
  hint?: Move | null,
  tool?: Tool,
): Marks {
  const marks = unreachable.map((is): Mark | undefined => (is ? 'unreachable' : undefined))
  const arriving: Marks['arriving'] = {}

  function markPath(from: Cell, to: Cell): boolean {
    const path = findPath(position, from, to)
    if (!path) return false
    for (const cell of path.slice(1)) marks[cell] = 'path'
    marks[to] = 'target'
    arriving[to] = facesOn(position)[from]
    return true
  }
  for (const { from, to } of planned) markPath(from, to)
  const isHinted = hint && markPath(hint.from, hint.to)
  if (isHinted || hint?.tool) marks[hint.from] = 'hint'
  // While the hinted ball is led, only the hint's path shows, so the player can see where to go.
  if (selected !== null && marks[selected] !== 'hint' && !(isHinted && aim === hint.to))
    markPath(selected, aim)
  const use = tool ? { tool, to: aim } : sent
  if (use?.tool) {
    for (const cell of reachOf(position.rules, use.tool, use.to)) marks[cell] = 'reach'
    for (const cell of toolTargets(position, use.tool, use.to)) marks[cell] = 'remove'
  }
  if (refusal?.code === 'unreachable') marks[refusal.move.to] = 'refused'
  if (notice?.says === 'waiting') marks[notice.cell] = 'waiting'
  return { marks, arriving }
}
