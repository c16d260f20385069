import { cellAt, formatCell, type Cell, type Color, type Position } from '@lines/core'
import { endingOf } from './endings.js'
import { standingOf } from './standing.js'

/** Whether to print in colour: on a terminal that has it, unless `NO_COLOR` is set. */
const inColor = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb'

// Each colour's place among a terminal's 256, and the shape that it has in the browser.
const LOOKS: Record<Color, [shade: number, shape: string]> = {
  green: [35, '▲'],
  blue: [69, '■'],
  orange: [208, '◆'],
  red: [203, '●'],
  purple: [171, '★'],
  cyan: [87, '+'],
  yellow: [221, '='],
  silver: [253, 'X'],
}

/** What is drawn over a position. */
export interface Overlay {
  cursor?: Cell
  selected?: Cell | null
  /** The empty cells of a path. */
  path?: readonly Cell[]
  /** The balls that are clearing. */
  bursting?: readonly Cell[]
}

/** The part of a board to draw. */
export interface Viewport {
  rows: number[]
  columns: number[]
  /** Whether there is room for a gap between cells. */
  roomy: boolean
}

/** Wraps text in a style, if colour is on. */
export function paint(style: string, text: string): string {
  return inColor ? `\x1b[${style}m${text}\x1b[0m` : text
}

/** The whole numbers from `first`, `length` of them. */
export function range(first: number, length: number): number[] {
  return Array.from({ length }, (_, i) => first + i)
}

/** The score, the level and the preview. */
export function drawStatus({ score, turn, level, movesLeft, next }: Position): string[] {
  const levels = movesLeft === null ? [] : [figure('Level', level), figure('Moves left', movesLeft)]
  const preview = next.length
    ? [
        `${paint('2', 'Next')} ${next.map(({ color }) => drawBall(color, '  ')).join(inColor ? ' ' : '')}`,
      ]
    : []
  return [figure('Score', score), figure('Turn', turn), ...levels, ...preview]
}

/** The goal, the limits and the shape, under rules that have any. */
export function drawStanding(position: Position, secondsLeft?: number): string[] {
  return standingOf(position, secondsLeft).map(([label, value]) => figure(label, value))
}

/** The board's lines, with its letters and numbers. */
export function drawBoard(
  position: Position,
  overlay: Overlay = {},
  viewport?: Viewport,
): string[] {
  const { rules } = position
  const { rows, columns, roomy } = viewport ?? {
    rows: range(0, rules.height),
    columns: range(0, rules.width),
    roomy: false,
  }
  const line = (label: string, cells: string[]): string =>
    paint('2', label.padStart(2)) + ' ' + cells.join(roomy ? ' ' : '')
  const letters = line(
    '',
    columns.map((column) => paint('2', ` ${formatCell(rules, column)[0]} `)),
  )
  const drawRow = (row: number): string =>
    line(
      String(row + 1),
      columns.map((column) => drawCell(position, cellAt(rules, row, column), overlay)),
    )
  return [letters, ...rows.flatMap((row, i) => (roomy && i ? ['', drawRow(row)] : drawRow(row)))]
}

/** A position as it is printed outside the full screen. */
export function drawPosition(position: Position): string {
  const lines = [
    ...drawBoard(position),
    drawStatus(position).join('   '),
    drawStanding(position).join('   '),
    endingOf(position)?.sentence ?? '',
  ]
  return lines
    .filter(Boolean)
    .map((line) => line.trimEnd())
    .join('\n')
}

function figure(label: string, value: number | string): string {
  return `${paint('2', label)} ${paint('1', String(value))}`
}

function drawCell(
  { board, next }: Position,
  cell: Cell,
  { cursor, selected, path, bursting }: Overlay,
): string {
  const sides = cell === selected ? '()' : cell === cursor ? '[]' : '  '
  const color = board[cell]
  if (color && !bursting?.includes(cell)) return drawBall(color, sides)

  const coming = next.find((ball) => ball.cell === cell)?.color
  let middle = paint('2', '·')
  if (coming) middle = drawMark(coming, inColor ? LOOKS[coming][1] : coming[0]!)
  if (path?.includes(cell)) middle = paint('1', '•')
  if (color) middle = drawMark(color, '*')
  return paint('1', sides[0]!) + middle + paint('1', sides[1]!)
}

/** A coloured mark brings its own black ground, because the terminal's may be of any colour. */
function drawMark(color: Color, mark: string): string {
  return paint(`38;5;${LOOKS[color][0]};48;5;16`, mark)
}

/** Without colour a ball is its initial, which also tells it from a small letter of the preview. */
function drawBall(color: Color, [left, right]: string): string {
  const [shade, shape] = LOOKS[color]
  return paint(
    `1;38;5;16;48;5;${shade}`,
    left! + (inColor ? shape : color[0]!.toUpperCase()) + right!,
  )
}
