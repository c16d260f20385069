import { encodeGame, readCode } from './compact.js'
import { findCodes, refuseDamagedCode } from './findCodes.js'
import { limitsOf, refuseText, type ReadOptions } from './limits.js'
import { replaceEach } from './replaceEach.js'
import type { Reading, RecordResult } from './replay.js'
import { readRecord } from './text.js'
import { fail } from '../result.js'

// A record's seed may be any text, a code included, and its comments may cite other games.
const SEED_LINE = /^[ \t>]*seed\b.*/gim
const COMMENT_LINE = /^[ \t>]*#.*/gm

/**
 * Finds the game in any text: a record, or the compact form alone or in a link, as chat, mail and
 * editors deliver them. It never throws, and a refusal names the line or move and the cause.
 */
export function parseGame(text: string, options?: ReadOptions): RecordResult {
  const reading = limitsOf(options)
  return reading.ok ? findGame(text, reading) : reading
}

/** `parseGame`, under a reading that may also screen what it finds. */
export function findGame<Code extends string = never>(
  text: string,
  reading: Reading<Code>,
): RecordResult<Code> {
  const refusal = refuseText(text, reading.limits)
  if (refusal) return refusal
  const record = readRecord(text, reading)
  let rest = record ? replaceEach(text, SEED_LINE, '') : text
  if (record?.ok) rest = replaceEach(rest, COMMENT_LINE, '')

  const codes = findCodes(rest, reading.limits)
  if (record?.ok && codes.size) codes.add(encodeGame(record.game))
  if (codes.size > 1)
    return fail('bad-record', `The text holds ${codes.size} different games. Open one at a time.`)
  if (record?.ok) return record
  const [code] = codes
  if (code) return readCode(code, reading)
  return (
    record ??
    refuseDamagedCode(text, reading) ??
    fail(
      'bad-record',
      'This is not a game of Lines: a record starts with "lines 1" or "lines 2", and a link holds a word that starts with "L1-" or "L2-".',
    )
  )
}
