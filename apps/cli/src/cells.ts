import { isWall } from '@lines/core'
import type { Ball, Cell, Color, Position } from '@lines/core'
import { outerWalls } from '@lines/core/kernel'
import { inColor, paint } from './paint.js'

type AnyBall = Pick<Ball, 'color' | 'wild'>

// Each ball's place among a terminal's 256 colours, and the shape that it has in the browser.
const LOOKS: Record<Color | 'wild', [shade: number, shape: string]> = {
  green: [35, '▲'],
  blue: [69, '■'],
  orange: [208, '◆'],
  red: [203, '●'],
  purple: [171, '★'],
  cyan: [87, '+'],
  yellow: [221, '='],
  silver: [253, 'X'],
  wild: [218, 'W'],
}

const WALL_STYLE = '1;38;5;231;48;5;240'
const STONE_STYLE = '1;38;5;223;48;5;94'

/** What is drawn over a position. */
export interface Overlay {
  cursor?: Cell
  selected?: Cell | null
  /** The empty cells of a path. */
  path?: readonly Cell[]
  /** What the tool in hand would remove. */
  targets?: readonly Cell[]
  /** The balls and stones that are going. */
  bursting?: readonly Cell[]
}

/** What draws each cell of a position, three characters wide. */
export function cellDrawer(position: Position, overlay: Overlay): (cell: Cell) => string {
  const { rules, board, next, stones, marks, wilds } = position
  const { cursor, selected, path, targets, bursting } = overlay
  const outside = outerWalls(rules)

  function sidesOf(cell: Cell): string {
    if (cell === selected) return '()'
    if (cell === cursor) return targets?.includes(cell) ? '»«' : '[]'
    return targets?.includes(cell) ? '><' : marks?.includes(cell) ? '{}' : '  '
  }

  return (cell) => {
    const sides = sidesOf(cell)
    const color = board[cell]
    const ball = color && { color, wild: wilds?.includes(cell) || undefined }
    const bare = (middle: string): string => paint('1', sides[0]!) + middle + paint('1', sides[1]!)
    if (bursting?.includes(cell)) return bare(ball ? onBlack(ball, '*') : paint('1', '*'))
    if (ball) return drawBall(ball, sides)
    if (stones?.includes(cell)) return paint(STONE_STYLE, between(sides, '@'))
    if (outside.has(cell)) return bare(' ')
    if (isWall(rules, cell))
      return paint(WALL_STYLE, between(sides, ' ').replaceAll(' ', inColor ? ' ' : '#'))
    if (path?.includes(cell)) return bare(paint('1', '•'))
    const coming = next.find((ball) => ball.cell === cell)
    return bare(coming ? onBlack(coming, signOf(coming)) : paint('2', '·'))
  }
}

/** Without colour a ball is a capital, which tells it from a small letter of the preview. */
export function drawBall(ball: AnyBall, sides = '  '): string {
  const [shade] = LOOKS[nameOf(ball)]
  return paint(`1;38;5;16;48;5;${shade}`, between(sides, signOf(ball).toUpperCase()))
}

function nameOf({ color, wild }: AnyBall): Color | 'wild' {
  return wild ? 'wild' : color
}

function signOf(ball: AnyBall): string {
  return inColor ? LOOKS[nameOf(ball)][1] : nameOf(ball)[0]!
}

function between([left, right]: string, middle: string): string {
  return left! + middle + right!
}

/** A coloured sign brings its own black ground, because the terminal's may be of any colour. */
function onBlack(ball: AnyBall, sign: string): string {
  return paint(`38;5;${LOOKS[nameOf(ball)][0]};48;5;16`, sign)
}
