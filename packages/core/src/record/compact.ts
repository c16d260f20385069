import { bitReader, bitWriter, type BitReader } from './bits.js'
import { checksum } from './checksum.js'
import { isPass, PASS, tools, type Move } from '../board/board.js'
import { hasExpired, type Game } from '../game/game.js'
import { checkOptions } from '../turn/options.js'
import { limitsOf, refuseOver, refuseText, type ReadOptions } from './limits.js'
import { refuseNewer, refuseVersion, replay, type Reading, type RecordResult } from './replay.js'
import type { Rules } from '../rules/rules.js'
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
    ...(format > 1 ? [Number(hasExpired(game))] : []),
    position.turn,
  ]
  header.forEach(writer.number)
  const cells = position.board.length
  const bits = moveBits(rules)
  for (const move of moves.slice(0, position.turn)) writer.bits(moveToNumber(move, cells), bits)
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
  const bits = moveBits(checked.options.rules)
  const undos = reader.number()
  const expired = format > 1 && reader.number() > 0
  const length = reader.number()
  if (length > limits.moves) return refuseOver(limits, 'moves')
  const padding = reader.left() - length * bits
  if (!(padding >= 0 && padding < 6 && Number.isSafeInteger(undos))) return damaged
  const head = { start: checked.options, undos, expired }
  const refusal = screen?.(head)
  if (refusal) return refusal

  const moves = Array.from({ length }, () => {
    const number = reader.bits(bits)
    return format > 1 && !number ? PASS : numberToMove(number, cells)
  })
  return replay(head, moves, (index) => `Move ${index + 1}`)
}

/** A pass takes the number of a1-a1, which is never a move. A tool comes from a cell past the last. */
function moveToNumber(move: Move, cells: number): number {
  if (isPass(move)) return 0
  return (move.tool ? cells + tools.indexOf(move.tool) : move.from) * cells + move.to
}

function numberToMove(number: number, cells: number): Move {
  const [from, to] = [Math.floor(number / cells), number % cells]
  const tool = from >= cells && tools[from - cells]
  return tool ? { from: to, to, tool } : { from, to }
}

/** The bits that hold every move's number. */
function moveBits({ width, height, hammers, bombs }: Rules): number {
  const cells = width * height
  const starts = hammers || bombs ? cells + 2 : cells
  return 32 - Math.clz32(starts * cells - 1)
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
