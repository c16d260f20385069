import {
  cellAt,
  coordsOf,
  isPass,
  PASS,
  type Cell,
  type Layout,
  type Move,
  type Tool,
} from './board.js'
import { fail, quote, type Result } from '../result.js'
import { colors, type Color, type Rules } from '../rules/rules.js'

/** Why a cell or a move could not be read. */
export type NotationCode = 'bad-notation' | 'off-board'

const LETTER_A = 97

/** What stands for a wild ball in a board's text. */
export const WILD_INITIAL = '*'

/** A cell's name, such as `a1`: its column from the left, then its row from the top. */
export function formatCell(rules: Rules, cell: Cell): string {
  const { row, column } = coordsOf(rules, cell)
  return String.fromCharCode(LETTER_A + column) + (row + 1)
}

/** Reads a cell's name, in either letter case. */
export function parseCell(rules: Rules, text: string): Result<{ cell: Cell }, NotationCode> {
  const name = textIn(text).trim()
  if (!/^[a-z]\d{1,3}$/i.test(name))
    return fail('bad-notation', `${quote(name || text)} is not a cell such as a1.`)
  const cell = cellAt(rules, Number(name.slice(1)) - 1, name.toLowerCase().charCodeAt(0) - LETTER_A)
  if (cell >= 0) return { ok: true, cell }
  const last = formatCell(rules, rules.width * rules.height - 1)
  return fail('off-board', `${name} is off the board, which runs from a1 to ${last}.`)
}

/** A move as text, such as `a1-c3`, `pass` or `hammer-c3`. */
export function formatMove(rules: Rules, move: Move): string {
  if (move.tool) return `${move.tool}-${formatCell(rules, move.to)}`
  return isPass(move) ? 'pass' : `${formatCell(rules, move.from)}-${formatCell(rules, move.to)}`
}

/** Reads `a1-c3`, `A1C3`, `a1 c3`, `a1–c3`, `pass` or `bomb-c3`. It does not ask whether the move can be played. */
export function parseMove(rules: Rules, text: string): Result<{ move: Move }, NotationCode> {
  const word = textIn(text).trim()
  if (/^pass$/i.test(word)) return { ok: true, move: PASS }
  const match = /^([a-z]\d+|hammer|bomb)\s*(?:[-‐-―−]\s*)?([a-z]\d+)$/i.exec(word)
  if (!match) return fail('bad-notation', `${quote(word || text)} is not a move such as a1-c3.`)
  const to = parseCell(rules, match[2]!)
  if (!/\d/.test(match[1]!)) {
    const tool = match[1]!.toLowerCase() as Tool
    return to.ok ? { ok: true, move: { from: to.cell, to: to.cell, tool } } : to
  }
  const from = parseCell(rules, match[1]!)
  return !from.ok ? from : !to.ok ? to : { ok: true, move: { from: from.cell, to: to.cell } }
}

/**
 * Splits text into the words that `parseMove` reads, each with its `index` in the text. White space,
 * commas and semicolons separate them, but `a1 c3` and `a1 - c3` stay whole. Other words are kept.
 */
export function* splitMoves(text: string): Iterable<{ word: string; index: number }> {
  for (const match of textIn(text).matchAll(
    /(?:[a-z]\d+|hammer|bomb)\s*(?:[-‐-―−]\s*)?[a-z]\d+(?![^\s,;])|[^\s,;]+/gi,
  ))
    yield { word: match[0], index: match.index }
}

/** The balls as one line of text a row: a colour's initial, `*` for a wild, and `.` for no ball. */
export function formatBoard({ rules, board, wilds = [] }: Layout): string {
  const initials = board.map((color) => color?.[0] ?? '.')
  for (const cell of wilds) initials[cell] = WILD_INITIAL
  return initials
    .map((text, cell) => (cell && cell % rules.width === 0 ? `\n${text}` : text))
    .join('')
}

/** The inverse of `formatBoard`, for text that is known to be valid. A wild gets the first colour. */
export function readBoard(text: string): { board: (Color | null)[]; wilds: Cell[] } {
  const initials = [...text.replaceAll('\n', '')]
  const board = initials.map((initial) => colors.find((color) => color[0] === initial) ?? null)
  const wilds = [...initials.keys()].filter((cell) => initials[cell] === WILD_INITIAL)
  for (const cell of wilds) board[cell] = colors[0]
  return { board, wilds }
}

/** What a client sends may be any value, and one that is no text holds no cell or move. */
function textIn(value: unknown): string {
  return typeof value === 'string' ? value : ''
}
