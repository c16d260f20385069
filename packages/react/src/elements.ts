import type { Cell } from '@lines/core'

/** A cell's element in a grid. It goes by rows, as a search of all cells is slow on a large board. */
export function cellIn(grid: Element, cell: Cell): HTMLElement | undefined {
  const width = grid.firstElementChild!.childElementCount
  return grid.children[Math.floor(cell / width)]?.children[cell % width] as HTMLElement | undefined
}

/** The cell-sized wrapper of the ball that stands on a cell. */
export function pieceIn(grid: Element, cell: Cell): HTMLElement | null | undefined {
  return cellIn(grid, cell)?.querySelector<HTMLElement>('.lines-piece')
}

/** The cell-sized wrapper of the wall, stone or mark on a cell. */
export function groundIn(grid: Element, cell: Cell): HTMLElement | null | undefined {
  return cellIn(grid, cell)?.querySelector<HTMLElement>('.lines-ground')
}

/** The cell that an event on a grid happened in, or -1. */
export function cellOf({ target }: { target: EventTarget }): Cell {
  const cell = (target as Element).closest('.lines-cell')
  const row = cell?.parentElement
  return row ? placeOf(row) * row.childElementCount + placeOf(cell) : -1
}

function placeOf(element: Element): number {
  return [...element.parentElement!.children].indexOf(element)
}
