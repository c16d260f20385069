import { bitReader, bitWriter, checksum, type BitReader } from './bits.js'
import type { Game } from '../game/game.js'
import { checkOptions } from '../turn/options.js'
import {
  MAX_MOVES,
  refuseLength,
  refuseText,
  refuseVersion,
  replay,
  type ReadOptions,
  type RecordResult,
} from './replay.js'
import { fail } from '../result.js'
import { readRules, rulesToNumbers } from './compactRules.js'

/** A game, up to its current turn, as one URL-safe word for links and saves. */
export function encodeGame({ start, moves, position, undos }: Game): string {
  const { rules, seed, board = '' } = start
  const cells = position.board.length
  const writer = bitWriter()
  const header = [
    ...rulesToNumbers(rules),
    ...textToNumbers(seed),
    ...textToNumbers(board),
    undos,
    position.turn,
  ]
  header.forEach(writer.number)
  for (const { from, to } of moves.slice(0, position.turn))
    writer.bits(from * cells + to, moveBits(cells))
  const body = 'L1-' + writer.end()
  return body + checksum(body)
}

/** Reads what `encodeGame` writes, by replaying it. A word that was cut short or mistyped is refused. */
export function decodeGame(text: string, { maxMoves = MAX_MOVES }: ReadOptions = {}): RecordResult {
  const refusal = refuseText(text)
  if (refusal) return refusal
  const word = text.trim()
  const version = /^L([1-9]\d{0,3})-/.exec(word)?.[1]
  if (!version) return fail('bad-record', 'This is not a game of Lines: one starts with "L1-".')
  if (version !== '1') return refuseVersion(version)
  const damaged = fail('bad-record', 'The game was cut short or mistyped.')
  if (/[^\w-]/.test(word) || checksum(word.slice(0, -7)) !== word.slice(-7)) return damaged

  const reader = bitReader(word.slice(3, -7))
  const checked = checkOptions(readOptions(reader))
  if (!checked.ok) return fail(checked.code, checked.message)
  const cells = checked.options.rules.width * checked.options.rules.height
  const undos = reader.number()
  const length = reader.number()
  if (length > maxMoves) return refuseLength(maxMoves)
  const padding = reader.left() - length * moveBits(cells)
  if (!(padding >= 0 && padding < 6 && Number.isSafeInteger(undos))) return damaged

  const moves = Array.from({ length }, () => {
    const both = reader.bits(moveBits(cells))
    return { from: Math.floor(both / cells), to: both % cells }
  })
  return replay(checked.options, moves, undos, (index) => `Move ${index + 1}`)
}

function readOptions(reader: BitReader): unknown {
  return {
    rules: readRules(reader.number),
    seed: readText(reader),
    board: readText(reader) || undefined,
  }
}

/** A text is its UTF-16 units, and then a 0. */
function textToNumbers(text: string): number[] {
  return [...text.split('').map((unit) => unit.charCodeAt(0)), 0]
}

function readText({ number }: BitReader): string {
  let text = ''
  for (let unit; (unit = number());) text += String.fromCharCode(unit)
  return text
}

/** The bits that hold every pair of cells. */
function moveBits(cells: number): number {
  return 32 - Math.clz32(cells * cells - 1)
}
