import { bitReader, bitWriter, type BitReader } from './bits.js'
import { checksum } from './checksum.js'
import { isPass, PASS } from '../board/board.js'
import type { Game } from '../game/game.js'
import { checkOptions } from '../turn/options.js'
import { limitsOf, refuseOver, refuseText, type ReadOptions } from './limits.js'
import { refuseNewer, refuseVersion, replay, type Reading, type RecordResult } from './replay.js'
import { MOST_CHARACTERS } from '../rules/values.js'
import { fail } from '../result.js'
import { readRules, rulesToNumbers } from './compactRules.js'
import { formatOf, NEWEST_FORMAT } from './version.js'

/** A game, up to its current turn, as one URL-safe word for links and saves. */
export function encodeGame(game: Game): string {
  const { start, moves, position, undos } = game
  const format = formatOf(game)
  const { rules, seed, board = '' } = start
  const writer = bitWriter()
  const header = [
    ...rulesToNumbers(rules, format),
    ...textToNumbers(seed),
    ...textToNumbers(board),
    undos,
    ...(format > 1 ? [Number(position.outcome === 'time')] : []),
    position.turn,
  ]
  header.forEach(writer.number)
  const cells = position.board.length
  // A pass takes the number of a1-a1, which is never a move.
  for (const move of moves.slice(0, position.turn))
    writer.bits(isPass(move) ? 0 : move.from * cells + move.to, moveBits(cells))
  const word = `L${format}-` + writer.end()
  return word + checksum(word)
}

/** Reads what `encodeGame` writes, by replaying it. A word that was cut short or mistyped is refused. */
export function decodeGame(text: string, options?: ReadOptions): RecordResult {
  const reading = limitsOf(options)
  return reading.ok ? (refuseText(text, reading.limits) ?? readCode(text.trim(), reading)) : reading
}

/** `decodeGame`, for a word that is known to be text within the limits. */
export function readCode<Code extends string = never>(
  word: string,
  { limits, screen }: Reading<Code>,
): RecordResult<Code> {
  const format = Number(/^L([1-9]\d{0,3})-/.exec(word)?.[1])
  if (!format)
    return fail('bad-record', 'This is not a game of Lines: one starts with "L1-" or "L2-".')
  if (format > NEWEST_FORMAT) return refuseVersion(format)
  const damaged = fail('bad-record', 'The game was cut short or mistyped.')
  if (/[^\w-]/.test(word) || checksum(word.slice(0, -7)) !== word.slice(-7)) return damaged

  const reader = bitReader(word.slice(3, -7))
  const rules = readRules(reader.number, format)
  if (!rules) return refuseNewer('has an unknown rule')
  const checked = checkOptions({
    rules,
    seed: readText(reader),
    board: readText(reader) || undefined,
  })
  if (!checked.ok) return fail(checked.code, checked.message)
  const cells = checked.options.rules.width * checked.options.rules.height
  const undos = reader.number()
  const expired = format > 1 && reader.number() > 0
  const length = reader.number()
  if (length > limits.moves) return refuseOver(limits, 'moves')
  const padding = reader.left() - length * moveBits(cells)
  if (!(padding >= 0 && padding < 6 && Number.isSafeInteger(undos))) return damaged
  const head = { start: checked.options, undos, expired }
  const refusal = screen?.(head)
  if (refusal) return refusal

  const moves = Array.from({ length }, () => {
    const both = reader.bits(moveBits(cells))
    return format > 1 && !both ? PASS : { from: Math.floor(both / cells), to: both % cells }
  })
  return replay(head, moves, (index) => `Move ${index + 1}`)
}

/** The bits that hold every pair of cells. */
function moveBits(cells: number): number {
  return 32 - Math.clz32(cells * cells - 1)
}

/** A text is its UTF-16 units, and then a 0. */
function textToNumbers(text: string): number[] {
  return [...text.split('').map((unit) => unit.charCodeAt(0)), 0]
}

/** It stops at a length that the options refuse. */
function readText({ number }: BitReader): string {
  let text = ''
  for (let unit; text.length <= MOST_CHARACTERS && (unit = number());)
    text += String.fromCharCode(unit)
  return text
}
