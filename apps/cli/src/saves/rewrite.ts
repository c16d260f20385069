import { encodeGame, formatGame, parseGame, type Game } from '@lines/core'
import { formatSave, type Save } from './save.js'

/** The text of a save with another game in it. */
export type Rewrite = (save: Save) => string

// These are stricter than core's reader, so that a line in doubt counts as the user's own.
const MARGIN = /^[\s>]*/
const HEADER = /^lines ?[:=]? ?\d$/i
const KEYED = /^(?:(?:rules|seed|board|undos|moves) ?[:=]|expired[ :=]+true$)/i
const MOVE_PART = /[a-z]\d+|pass|hammer|bomb|[\s,;-]/gi

/**
 * How to save over a text that holds `game`, and keep every line that is not its record. There is no
 * way if the game shares its lines with other text, as a link does.
 */
export function rewriteOf(text: string, game: Game): Rewrite | undefined {
  if (text === formatGame(game) || text.trim() === encodeGame(game)) return formatSave
  const lines = text.split(/(?<=\n|\r(?!\n))/)
  const own = recordLines(lines)
  const [first] = own
  if (first === undefined) return undefined

  const above = lines.slice(0, first).join('')
  const below = lines.filter((_, index) => index > first && !own.has(index)).join('')
  const margin = MARGIN.exec(lines[first]!)![0]
  const ending = lines[first]!.endsWith('\r\n') ? '\r\n' : '\n'
  const rewrite: Rewrite = (next) =>
    above + formatSave(next).replace(/(.+)\n/g, (_, line: string) => margin + line + ending) + below

  // Core has the last word: only the record is replaced, and the next one will open among the rest.
  const record = lines.filter((_, index) => own.has(index)).join('')
  const changed = { ...game, undos: game.undos ? 0 : 1 }
  return holds(record, game) && holds(rewrite({ game: changed }), changed) ? rewrite : undefined
}

/** The indexes of a record's lines: its header, and what follows that up to the first prose. */
function recordLines(lines: string[]): Set<number> {
  const filled = lines
    .map((line, index) => ({ index, text: line.replace(MARGIN, '').trimEnd() }))
    .filter(({ text }) => text && !text.startsWith('#'))
  const start = filled.findIndex(
    ({ text }, i) => HEADER.test(text) && KEYED.test(filled[i + 1]?.text ?? ''),
  )
  // Core allows no prose between the header and the moves.
  const moves = filled.findIndex(({ text }, i) => i > start && /^moves\b/i.test(text))
  if (start < 0 || moves < 0) return new Set()
  const end = filled.findIndex(({ text }, i) => i > moves && !isRecordLine(text))
  return new Set(filled.slice(start, end < 0 ? undefined : end).map(({ index }) => index))
}

function isRecordLine(text: string): boolean {
  return KEYED.test(text) || (/\w/.test(text) && !text.replace(MOVE_PART, ''))
}

function holds(text: string, game: Game): boolean {
  const read = parseGame(text)
  return read.ok && encodeGame(read.game) === encodeGame(game)
}
