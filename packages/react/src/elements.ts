import type { Cell } from '@lines/core'

/** The cells' elements under `root`, in board order. */
export function cellsIn(root: Element): HTMLCollectionOf<HTMLElement> {
  return root.getElementsByClassName('lines-cell') as HTMLCollectionOf<HTMLElement>
}

/** The cell-sized wrapper of the ball that stands on a cell. */
export function pieceIn(root: Element, cell: Cell): HTMLElement | null | undefined {
  return cellsIn(root)[cell]?.querySelector<HTMLElement>('.lines-piece')
}

/** The cell that an event happened in, or -1. */
export function cellOf({
  target,
  currentTarget,
}: {
  target: EventTarget
  currentTarget: Element
}): Cell {
  return [...cellsIn(currentTarget)].indexOf((target as Element).closest('.lines-cell')!)
}
