import { coordsOf, findPath } from '@lines/core'
import { drawBoard, drawStanding, drawStatus, paint, range, type Viewport } from '../draw.js'
import { plain } from '../output.js'
import { ENDINGS } from '../standing.js'
import { keysOf, type Table } from './controls.js'
import type { Frame } from './frames.js'

// The status, the goal and limits or a gap, the letters, the message and the keys.
const OTHER_LINES = 5

/** The lines of the full screen, for a terminal of this size. */
export function drawTable(
  table: Table,
  frame: Frame | undefined,
  columns: number,
  rows: number,
  secondsLeft?: number,
): string[] {
  const { game, cursor, message } = table
  const { position, selected } = game
  const path = selected === null ? undefined : (findPath(position, selected, cursor) ?? undefined)
  const viewport = viewportOf(table, columns - 4, rows - OTHER_LINES)
  const board = drawBoard(
    frame?.position ?? position,
    { cursor, selected, path, bursting: frame?.bursting },
    viewport,
  )
  const gap = board.length + OTHER_LINES <= rows ? [''] : []
  const news = [
    position.outcome && `${ENDINGS[position.outcome]}. Press n to play again.`,
    plain(message),
  ]
    .filter(Boolean)
    .join(' ')
  return [
    drawStatus(position),
    drawStanding(position, secondsLeft),
    ...board,
    ...gap,
    paint('1', news),
    paint('2', keysOf(position.rules)),
  ].map((line) => ' ' + line)
}

/** As much of the board as fits, around the cursor. */
function viewportOf({ game, cursor }: Table, columns: number, rows: number): Viewport {
  const { rules } = game.position
  const around = (centre: number, size: number, room: number): number[] => {
    const length = Math.max(1, Math.min(size, Math.floor(room)))
    return range(Math.max(0, Math.min(centre - (length >> 1), size - length)), length)
  }
  const { row, column } = coordsOf(rules, cursor)
  return {
    rows: around(row, rules.height, rows),
    columns: around(column, rules.width, columns / 3),
    roomy: 4 * rules.width <= columns && 2 * rules.height - 1 <= rows,
  }
}
