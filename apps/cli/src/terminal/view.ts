import { stripVTControlCharacters } from 'node:util'
import { coordsOf, findPath, toolTargets } from '@lines/core'
import wrapAnsi from 'wrap-ansi'
import { drawBoard, drawStanding, drawStatus, range, type Viewport } from '../draw.js'
import { plain } from '../output.js'
import { describeImpasse, endingOf } from '../endings.js'
import { paint } from '../paint.js'
import { keysOf, type Table } from './controls.js'
import type { Frame } from './frames.js'

// Kept free even when there is no news, so that the board stays still when some comes.
const NEWS_LINES = 2

/** The lines of the full screen, for a terminal of this size. */
export function drawTable(
  table: Table,
  frame: Frame | undefined,
  columns: number,
  rows: number,
  secondsLeft?: number,
): string[] {
  const { game, cursor, message, tool } = table
  const { position, selected } = game
  const width = Math.max(1, columns - 2)
  const standing = flow(drawStanding(position, secondsLeft), '   ', width)
  const above = [...flow(drawStatus(position), '   ', width), ...padded(standing, 1)]

  const sentence = endingOf(position)?.sentence
  const ending = sentence ? `${sentence}. Press n to play again. ` : ''
  const said = message || (describeImpasse(position, 'press g to give up') ?? '')
  const news = wrapAnsi(ending + plain(said), width, { hard: true }).split('\n')
  const below = [
    ...padded(news, NEWS_LINES).map((line) => paint('1', line)),
    ...flow(keysOf(position.rules), '  ', width).map((line) => paint('2', line)),
  ]

  const path = selected === null ? undefined : (findPath(position, selected, cursor) ?? undefined)
  const targets = tool && toolTargets(position, tool, cursor)
  const board = drawBoard(
    frame?.position ?? position,
    { cursor, selected, path, targets, bursting: frame?.bursting },
    // One row is the board's letters.
    viewportOf(table, columns - 4, rows - above.length - below.length - 1),
  )
  // However small the terminal, the last line stays: it says how to quit.
  const lines = [...above, ...board, ...below]
  return [...lines.slice(0, Math.min(rows, lines.length) - 1), lines.at(-1)!].map(
    (line) => ' ' + line,
  )
}

/** Sets items in lines of at most `width`, and breaks none of them. */
function flow(items: string[], gap: string, width: number): string[] {
  const lines: string[] = []
  for (const item of items) {
    const longer = lines.length ? lines.at(-1)! + gap + item : undefined
    if (longer && stripVTControlCharacters(longer).length <= width) lines[lines.length - 1] = longer
    else lines.push(item)
  }
  return lines
}

/** At least `count` lines, with the blank ones first. */
function padded(lines: string[], count: number): string[] {
  return [...Array<string>(Math.max(0, count - lines.length)).fill(''), ...lines]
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
