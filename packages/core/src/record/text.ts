import type { Move } from '../board/board.js'
import { hasExpired, type Game } from '../game/game.js'
import { seek } from '../game/history.js'
import { play } from '../turn/play.js'
import { formatMove, parseMove, splitMoves } from '../board/notation.js'
import { checkOptions } from '../turn/options.js'
import { readFields, refuseLine, type Fields, type Line } from './textLines.js'
import { refuseOver, type Limits } from './limits.js'
import {
  refuseNewer,
  replay,
  type Head,
  type Reading,
  type RecordCode,
  type RecordResult,
} from './replay.js'
import { fail, quote, type Result } from '../result.js'
import type { Rules } from '../rules/rules.js'
import { findUnknownSetting, formatRules, parseRules } from '../rules/text.js'
import { formatOf } from './version.js'

// What people and editors add to a seed, and its name in a message.
const SEED_EXTRAS = [
  [/^["'`\p{Pi}„]/u, 'its quotation marks'],
  [/ (?:#|\/\/)/, 'its remark'],
  [/\p{Cf}/u, 'an invisible character'],
] as const

/** A game, up to its current turn, as text for people. It holds no score: reading it replays it. */
export function formatGame(game: Game): string {
  const { start, moves, position, undos } = game
  const played = moves.slice(0, position.turn).map((move) => ' ' + formatMove(start.rules, move))
  return [
    `lines ${formatOf(game)}\n`,
    `rules: ${formatRules(start.rules)}\n`,
    `seed: ${start.seed}\n`,
    start.board ? `board: ${start.board.replaceAll('\n', '/')}\n` : '',
    undos ? `undos: ${undos}\n` : '',
    hasExpired(game) ? 'expired: true\n' : '',
    `moves:${played.join('')}\n`,
  ].join('')
}

/** Reads the record in a text. `null` if no line says that there is one. */
export function readRecord<Code extends string>(
  text: string,
  { limits, screen }: Reading<Code>,
): RecordResult<Code> | null {
  const read = readFields(text, limits)
  if (!read?.ok) return read
  const head = headOf(read.fields, read.format)
  if (!head.ok) return head
  return screen?.(head) ?? gameOf(head, read.fields.moves!, limits, text)
}

function headOf(fields: Fields, format: number): Result<Head, RecordCode> {
  const missing = (['rules', 'seed', 'moves'] as const).find((key) => !fields[key])
  if (missing) return fail('bad-record', `The record has no "${missing}" line.`)
  const [rulesLine, seedLine, undosLine] = [fields.rules![0]!, fields.seed![0]!, fields.undos?.[0]]

  const unknown = format > 1 && findUnknownSetting(rulesLine.text)
  if (unknown) return refuseNewer(`has the unknown rule ${quote(unknown)}`)
  const parsed = parseRules(rulesLine.text)
  if (!parsed.ok) return refuseLine(rulesLine, parsed.message, parsed.code)
  const board = fields.board?.map((line) => line.text).join('\n')
  const checked = checkOptions({ rules: parsed.rules, seed: seedLine.text, board })
  if (!checked.ok)
    return refuseLine(
      checked.code === 'bad-board'
        ? fields.board![0]!
        : checked.code === 'bad-seed'
          ? seedLine
          : rulesLine,
      checked.message,
      checked.code,
    )
  if (undosLine && !/^\d{1,15}$/.test(undosLine.text))
    return refuseLine(undosLine, `undos is ${quote(undosLine.text)}, but must be a whole number.`)
  const expiredLine = fields.expired?.[0]
  if (expiredLine && !/^true$/i.test(expiredLine.text))
    return refuseLine(expiredLine, `expired is ${quote(expiredLine.text)}, but can only be true.`)
  const undos = Number(undosLine?.text ?? 0)
  return { ok: true, start: checked.options, undos, expired: !!expiredLine }
}

function gameOf(head: Head, lines: Line[], limits: Limits, text: string): RecordResult {
  const { rules, seed } = head.start
  const read = readMoves(rules, lines, limits)
  if (!read.ok) return read
  const played = replay(head, read.moves, read.nameMove)
  // A secret seed has nothing added to it, and must stay out of messages.
  if (!played.ok)
    return rules.secret ? played : fail(played.code, `${played.message} ${describeSeed(seed!)}`)
  const doubt = findCutMove(played.game, text)
  return doubt ? fail('bad-notation', `${read.nameMove(read.moves.length - 1)}: ${doubt}`) : played
}

/** All of its line is the seed, so a mark that was added to it deals a board that the moves do not fit. */
function describeSeed(seed: string): string {
  const [, extra] = SEED_EXTRAS.find(([mark]) => mark.test(seed)) ?? []
  return `The seed was read as ${quote(seed)}${extra ? `, with ${extra}` : ''}.`
}

/**
 * A record is written with a line break at its end. Without one, `j7-f1` may be what is left of
 * `j7-f10`. A move that ends the game is trusted, since chat trims whole records far more often.
 */
function findCutMove(game: Game, text: string): string | undefined {
  const { rules, turn, over } = game.position
  const last = game.moves.at(-1)
  if (!last || (over && !game.expired)) return undefined
  const written = formatMove(rules, last)
  if (text.slice(-2).toLowerCase() !== written.slice(-2)) return undefined
  const { position } = seek(game, turn - 1)
  const longer = Array.from({ length: 10 }, (_, digit) => written + digit).find((word) => {
    const read = parseMove(rules, word)
    return read.ok && play(position, read.move).ok
  })
  return (
    longer &&
    `The text ends at ${written}, which may be the start of ${longer}. If nothing was cut off, add a line break after it.`
  )
}

function readMoves(
  rules: Rules,
  lines: Line[],
  limits: Limits,
): Result<{ moves: Move[]; nameMove: (index: number) => string }, RecordCode> {
  const moves: Move[] = []
  const lineNumbers: number[] = []
  const nameMove = (index: number): string => `Line ${lineNumbers[index]}, move ${index + 1}`

  // A move can hold a space or a line break, so the lines are read as one text.
  const text = lines.map((line) => line.text).join('\n')
  let line = 0
  let lineEnd = lines[0]!.text.length
  for (const { word, index } of splitMoves(text)) {
    if (moves.length >= limits.moves) return refuseOver(limits, 'moves')
    while (index > lineEnd) lineEnd += 1 + lines[++line]!.text.length
    lineNumbers.push(lines[line]!.number)
    const read = parseMove(rules, word)
    if (!read.ok) return fail(read.code, `${nameMove(moves.length)}: ${read.message}`)
    moves.push(read.move)
  }
  return { ok: true, moves, nameMove }
}
