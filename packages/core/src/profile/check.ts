import { seek } from '../game/history.js'
import { readCode } from '../record/compact.js'
import type { Limits } from '../record/limits.js'
import type { Head } from '../record/replay.js'
import { fail, type Failure, type Result } from '../result.js'
import { formatRules, parseRules } from '../rules/text.js'
import { isSame, sortedJson } from './compare.js'
import { isKind, type GameDocument, type LinesDocument } from './documents.js'
import { documentLimits } from './limits.js'
import { findFault } from './shapes.js'

/** Why a document was refused. */
export type DocumentCode = 'bad-document' | 'too-large'

/** How much a check may replay. */
export interface CheckOptions {
  /** In place of `documentLimits.replayLength`. */
  readonly replayLength?: number | undefined
}

// A document's own limits have been applied to its records.
const NO_LIMITS: Limits = { moves: Infinity, characters: Infinity, lines: Infinity }

type Checked = Result<{ document: LinesDocument }, DocumentCode>

/**
 * Checks a value from outside, and replays any game in it. It never throws. A document of a kind or
 * version that is not known passes, so that it can be kept for the release that wrote it.
 */
export function checkDocument(value: unknown, options?: CheckOptions): Checked {
  const read = readDocument(value)
  if (!read.ok) return read
  return refuseWork([read.document], options) ?? refuseFalseGame(read.document) ?? read
}

/**
 * Checks a whole push, which is refused if any of its documents is. They share one limit on what is
 * replayed, so a server's work is bounded for each request. It never throws.
 */
export function checkDocuments(
  values: unknown,
  options?: CheckOptions,
): Result<{ documents: LinesDocument[] }, DocumentCode> {
  const { batchCount, batchLength } = documentLimits
  if (!Array.isArray(values)) return fail('bad-document', 'A push must be a list of documents.')
  if (values.length > batchCount)
    return fail('too-large', `A push has at most ${batchCount} documents.`)
  const numbered = (
    index: number,
    { code, message }: Failure<DocumentCode>,
  ): Failure<DocumentCode> => fail(code, `Document ${index + 1} is refused. ${message}`)

  const documents: LinesDocument[] = []
  let length = 1
  for (const [index, value] of values.entries()) {
    const read = readDocument(value)
    if (!read.ok) return numbered(index, read)
    length += JSON.stringify(read.document).length + 1
    if (length > batchLength)
      return fail('too-large', `The push is over ${batchLength} characters of JSON.`)
    documents.push(read.document)
  }
  const tooMuch = refuseWork(documents, options)
  if (tooMuch) return tooMuch
  for (const [index, document] of documents.entries()) {
    const refusal = refuseFalseGame(document)
    if (refusal) return numbered(index, refusal)
  }
  return { ok: true, documents }
}

/** What a document counts for against `documentLimits.replayLength`. A move costs more on a large board. */
export function replayLengthOf(document: LinesDocument): number {
  if (!isKind('game', document)) return 0
  const read = parseRules(document.rules)
  const weight = read.ok ? Math.max(1, (read.rules.width * read.rules.height) / 100) : 1
  return weight * document.branches.reduce((sum, { record }) => sum + record.length, 0)
}

/** A copy of a value, if it has a document's size and fields. */
function readDocument(value: unknown): Checked {
  const { length, depth } = documentLimits
  const tooLarge = fail('too-large', `The document is over ${length} characters of JSON.`)
  let document: LinesDocument
  try {
    const room = roomAfter(value, length, depth)
    if (Number.isNaN(room))
      return fail('bad-document', `The document is not plain JSON, at most ${depth} levels deep.`)
    if (room < 0) return tooLarge
    const text = sortedJson(value)
    if (text.length > length) return tooLarge
    document = JSON.parse(text) as LinesDocument
  } catch {
    return fail('bad-document', 'The document is not plain JSON.')
  }
  const fault = findFault(document)
  return fault ? fail('bad-document', fault) : { ok: true, document }
}

/**
 * The most that is left of `room` once a value is written, or NaN if it is nested too deeply. It
 * stops once that is below 0, so that a huge value is neither read through nor copied.
 */
function roomAfter(value: unknown, room: number, depth: number): number {
  if (typeof value === 'string') return room - value.length
  if (typeof value !== 'object' || !value) return room - 1
  if (!depth) return NaN
  let left = room - 2
  for (const part of Array.isArray(value) ? value : Object.values(value)) {
    left = roomAfter(part, left, depth - 1)
    if (!(left >= 0)) break
  }
  return left
}

function refuseWork(
  documents: LinesDocument[],
  options?: CheckOptions,
): Failure<DocumentCode> | undefined {
  const most = options?.replayLength ?? documentLimits.replayLength
  const length = documents.reduce((sum, document) => sum + replayLengthOf(document), 0)
  if (length <= most) return undefined
  return fail(
    'too-large',
    `The records count for ${Math.ceil(length)} characters to replay, and the limit is ${most}.`,
  )
}

function refuseFalseGame(document: LinesDocument): Failure<DocumentCode> | undefined {
  const fault = isKind('game', document) && findFalseBranch(document)
  return fault ? fail('bad-document', fault) : undefined
}

function findFalseBranch({ rules, seed, board, branches }: GameDocument): string | undefined {
  // Before any move is played, for the game's own rules have decided how much may be replayed.
  const screen = ({ start }: Head): Failure<'bad-document'> | undefined =>
    isSame([formatRules(start.rules), start.seed, start.board], [rules, seed, board])
      ? undefined
      : fail(
          'bad-document',
          'The record has other rules, another seed or another board than its game.',
        )
  for (const { record, turn, score, over, result } of branches) {
    const read = readCode(record, { limits: NO_LIMITS, screen })
    if (!read.ok) return read.message
    const { position } = seek(read.game, turn)
    const isFalseWin = result?.won && position.outcome !== 'goal'
    if (position.turn !== turn || position.score !== score || position.over !== over || isFalseWin)
      return 'The record does not lead to the turn, score and ending that its game claims.'
  }
  return undefined
}
