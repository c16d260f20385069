import { isWall } from '@lines/core'
import type { Cell, Color, Layout, Rules, Tool } from '@lines/core'
import { outerWalls, toolArea, wallsOf } from '@lines/core/kernel'

/** What a ball looks like and is called. A wild never shows the colour that it was dealt. */
export type Face = Color | 'wild'

/** A piece of the map. */
export type Piece = 'wall' | 'stone' | 'mark'

/** What a cell is, apart from its ball. A wall that is `outside` is no part of the board's shape. */
export type Ground = Piece | 'outside'

/** A value for some of a board's cells. */
export type ByCell<Value> = Readonly<Partial<Record<Cell, Value>>>

/** The face of a ball in a preview or an event. */
export function faceOf({ color, wild }: { color: Color; wild?: boolean | undefined }): Face {
  return wild ? 'wild' : color
}

/** The face of each cell's ball. */
export function facesOn({ board, wilds }: Layout): readonly (Face | null)[] {
  return wilds?.length
    ? board.map((color, cell) => color && faceOf({ color, wild: wilds.includes(cell) }))
    : board
}

/** The ground of each cell that is not plain floor. With `isShaped`, walls that join the edge are outside. */
export function groundOf(layout: Layout, isShaped: boolean): ByCell<Ground> {
  const { rules, stones = [], marks = [] } = layout
  const ground: Partial<Record<Cell, Ground>> = {}
  for (const cell of wallsOf(rules)) ground[cell] = 'wall'
  for (const cell of stones) ground[cell] = 'stone'
  for (const cell of marks) ground[cell] = 'mark'
  if (isShaped) for (const cell of outerWalls(rules)) ground[cell] = 'outside'
  return ground
}

/** The cells that a tool reaches, whatever they hold, but for walls. */
export function reachOf(rules: Rules, tool: Tool, cell: Cell): Cell[] {
  return toolArea(rules, tool, cell).filter((at) => !isWall(rules, at))
}
