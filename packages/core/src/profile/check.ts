import { seek } from '../game/history.js'
import { decodeGame } from '../record/compact.js'
import { fail, type Result } from '../result.js'
import { formatRules } from '../rules/text.js'
import { isSame, sortedJson } from './compare.js'
import { isKind, type GameDocument, type LinesDocument } from './documents.js'
import { documentLimits, findFault } from './shapes.js'

/** Why a document was refused. */
export type DocumentCode = 'bad-document' | 'too-large'

/**
 * Checks a value from outside, and replays any game in it. It never throws. A document of a kind or
 * version that is not known passes, so that it can be kept for the release that wrote it.
 */
export function checkDocument(value: unknown): Result<{ document: LinesDocument }, DocumentCode> {
  let document: LinesDocument
  try {
    const text = sortedJson(value)
    if (text.length > documentLimits.length)
      return fail('too-large', `The document is over ${documentLimits.length} characters of JSON.`)
    document = JSON.parse(text) as LinesDocument
  } catch {
    return fail('bad-document', 'The document is not plain JSON.')
  }
  const fault = findFault(document) ?? (isKind('game', document) && findFalseBranch(document))
  return fault ? fail('bad-document', fault) : { ok: true, document }
}

function findFalseBranch({ rules, seed, board, branches }: GameDocument): string | undefined {
  for (const { record, turn, score, over } of branches) {
    const read = decodeGame(record, { maxMoves: Infinity })
    if (!read.ok) return read.message
    const { start, position } = seek(read.game, turn)
    if (!isSame([formatRules(start.rules), start.seed, start.board], [rules, seed, board]))
      return 'The record has other rules, another seed or another board than its game.'
    if (position.turn !== turn || position.score !== score || position.over !== over)
      return 'The record does not lead to the turn, score and ending that its game claims.'
  }
  return undefined
}
