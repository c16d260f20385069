import { decodeGame, encodeGame } from './compact.js'
import { findCodes, refuseDamagedCode } from './findCodes.js'
import { MAX_MOVES, refuseText, type ReadOptions, type RecordResult } from './replay.js'
import { readRecord } from './text.js'
import { fail } from '../result.js'

// A record's seed may be any text, a code included, and its comments may cite other games.
const SEED_LINE = /^[ \t>]*seed\b.*/gim
const COMMENT_LINE = /^[ \t>]*#.*/gm

/**
 * Finds the game in any text: a record, or the compact form alone or in a link, as chat, mail and
 * editors deliver them. It never throws, and a refusal names the line or move and the cause.
 */
export function parseGame(text: string, { maxMoves = MAX_MOVES }: ReadOptions = {}): RecordResult {
  const refusal = refuseText(text)
  if (refusal) return refusal
  const record = readRecord(text, maxMoves)
  let rest = record ? text.replace(SEED_LINE, '') : text
  if (record?.ok) rest = rest.replace(COMMENT_LINE, '')

  const codes = findCodes(rest)
  if (record?.ok && codes.size) codes.add(encodeGame(record.game))
  if (codes.size > 1)
    return fail('bad-record', `The text holds ${codes.size} different games. Open one at a time.`)
  if (record?.ok) return record
  const [code] = codes
  if (code) return decodeGame(code, { maxMoves })
  return (
    record ??
    refuseDamagedCode(text) ??
    fail(
      'bad-record',
      'This is not a game of Lines: a record starts with "lines 1" or "lines 2", and a link holds a word that starts with "L1-" or "L2-".',
    )
  )
}
