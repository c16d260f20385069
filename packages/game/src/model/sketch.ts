import { colors, type Cell, type Color, type Layout, type Rules } from '@lines/core'
import { cellsWith, mapOf, pieces, piecesOf, type Ground, type Piece } from './map.js'

/** A board that is being painted. It need not be playable. */
export interface Sketch extends Pick<Layout, 'board' | 'wilds'> {
  rules: Ground
}

/** What to paint with. `null` is the eraser. */
export type Brush = Color | 'wild' | Piece | null

/** What one cell holds. Only a mark shares it with a ball. */
interface Spot {
  ball: Color | 'wild' | null
  piece: Piece | null
}

const BARE: Spot = { ball: null, piece: null }

/** Whether a brush paints the map, and not a ball. */
export function isPiece(brush: Brush): brush is Piece {
  return pieces.some((piece) => piece === brush)
}

/** A sketch as a grid or core reads it. */
export function layoutOf({ rules, board, wilds = [] }: Sketch): Layout {
  const [stones, marks] = [cellsWith(rules, 'stone'), cellsWith(rules, 'mark')]
  return { rules: rules as Rules, board, wilds, stones, marks }
}

/** Whether a cell already has what a brush would give it. */
export function holds(sketch: Sketch, cell: Cell, brush: Brush): boolean {
  const { ball, piece } = spotsOf(sketch)[cell]!
  return brush ? ball === brush || piece === brush : !ball && !piece
}

/** A sketch with a brush's paint on a cell, in place of whatever cannot share it. */
export function paint<S extends Sketch>(sketch: S, cell: Cell, brush: Brush): S {
  if (holds(sketch, cell, brush)) return sketch
  return withSpot(sketch, cell, ({ ball, piece }) => {
    if (isPiece(brush)) return { ball: brush === 'mark' ? ball : null, piece: brush }
    return { ball: brush, piece: brush && piece === 'mark' ? piece : null }
  })
}

/** A sketch with a cell's ball or its piece taken off, whichever the brush paints. */
export function lift<S extends Sketch>(sketch: S, cell: Cell, brush: Brush): S {
  const layer = isPiece(brush) ? 'piece' : 'ball'
  if (!spotsOf(sketch)[cell]![layer]) return sketch
  return withSpot(sketch, cell, (spot) => ({ ...spot, [layer]: null }))
}

/** A sketch at another size. Everything keeps its row and column. */
export function resize<S extends Sketch>(sketch: S, width: number, height: number): S {
  const [old, oldWidth] = [spotsOf(sketch), sketch.rules.width]
  const spots = Array.from({ length: width * height }, (_, cell) => {
    const [row, column] = [Math.floor(cell / width), cell % width]
    return (column < oldWidth && old[row * oldWidth + column]) || BARE
  })
  return withSpots({ ...sketch, rules: { ...sketch.rules, width, height } }, spots)
}

/** A sketch with nothing on it. */
export function wipe<S extends Sketch>(sketch: S): S {
  return withSpots(
    sketch,
    sketch.board.map(() => BARE),
  )
}

function spotsOf({ rules, board, wilds }: Sketch): Spot[] {
  return piecesOf(rules).map((piece, cell) => ({
    piece,
    ball: wilds?.includes(cell) ? 'wild' : (board[cell] ?? null),
  }))
}

function withSpot<S extends Sketch>(sketch: S, cell: Cell, change: (spot: Spot) => Spot): S {
  return withSpots(
    sketch,
    spotsOf(sketch).map((spot, at) => (at === cell ? change(spot) : spot)),
  )
}

function withSpots<S extends Sketch>(sketch: S, spots: readonly Spot[]): S {
  const wilds = spots.flatMap(({ ball }, cell) => (ball === 'wild' ? cell : []))
  return {
    ...sketch,
    rules: {
      ...sketch.rules,
      map: mapOf(
        spots.map(({ piece }) => piece),
        sketch.rules.width,
      ),
    },
    board: spots.map(({ ball }) => (ball === 'wild' ? colors[0] : ball)),
    wilds: wilds.length ? wilds : undefined,
  }
}
