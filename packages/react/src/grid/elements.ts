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

/**
 * Where a point of the screen falls on the grid, in cells from the centre of the first. It solves
 * from the centres of three corner cells, so it holds under any scale, rotation or scroll.
 */
export function locate(
  root: Element,
  width: number,
  x: number,
  y: number,
): [column: number, row: number] {
  const cells = cellsIn(root)
  const centre = (cell: Cell): [number, number] => {
    const box = cells[cell]!.getBoundingClientRect()
    return [box.x + box.width / 2, box.y + box.height / 2]
  }
  const [originX, originY] = centre(0)
  const fromOrigin = ([pointX, pointY]: [number, number]): [number, number] => [
    pointX - originX,
    pointY - originY,
  ]
  const [acrossX, acrossY] = fromOrigin(centre(width - 1))
  const [downX, downY] = fromOrigin(centre(cells.length - width))
  const [pointX, pointY] = fromOrigin([x, y])
  const area = acrossX * downY - acrossY * downX
  return [
    ((pointX * downY - pointY * downX) / area) * (width - 1),
    ((acrossX * pointY - acrossY * pointX) / area) * (cells.length / width - 1),
  ]
}
