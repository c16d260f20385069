import { cellAt, formatCell, type Position } from '@lines/core'
import { cellDrawer, drawBall, type Overlay } from './cells.js'
import { describeImpasse, endingOf } from './endings.js'
import { inColor, paint } from './paint.js'
import { standingOf } from './standing.js'

/** The part of a board to draw. */
export interface Viewport {
  rows: number[]
  columns: number[]
  /** Whether there is room for a gap between cells. */
  roomy: boolean
}

/** The whole numbers from `first`, `length` of them. */
export function range(first: number, length: number): number[] {
  return Array.from({ length }, (_, i) => first + i)
}

/** The score, the level and the preview. */
export function drawStatus({ score, turn, level, movesLeft, next }: Position): string[] {
  const levels = movesLeft === null ? [] : [figure('Level', level), figure('Moves left', movesLeft)]
  const preview = next.length
    ? [`${paint('2', 'Next')} ${next.map((ball) => drawBall(ball)).join(inColor ? ' ' : '')}`]
    : []
  return [figure('Score', score), figure('Turn', turn), ...levels, ...preview]
}

/** The goal, the limits, the tools and the shape, under rules that have any. */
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
  const drawCell = cellDrawer(position, overlay)
  const drawRow = (row: number): string =>
    line(
      String(row + 1),
      columns.map((column) => drawCell(cellAt(rules, row, column))),
    )
  return [letters, ...rows.flatMap((row, i) => (roomy && i ? ['', drawRow(row)] : drawRow(row)))]
}

/** A position as it is printed outside the full screen. */
export function drawPosition(position: Position): string {
  const lines = [
    ...drawBoard(position),
    drawStatus(position).join('   '),
    drawStanding(position).join('   '),
    endingOf(position)?.sentence ?? describeImpasse(position, 'resign') ?? '',
  ]
  return lines
    .filter(Boolean)
    .map((line) => line.trimEnd())
    .join('\n')
}

function figure(label: string, value: number | string): string {
  return `${paint('2', label)} ${paint('1', String(value))}`
}
