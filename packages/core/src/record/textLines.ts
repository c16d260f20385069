import { refuseOver, type Limits } from './limits.js'
import { holdsMoves, startsProse } from './prose.js'
import { replaceEach } from './replaceEach.js'
import { refuseNewer, refuseVersion, type RecordCode } from './replay.js'
import { fail, quote, type Failure, type Result } from '../result.js'
import { NEWEST_FORMAT } from './version.js'

/** A line of a record, with its white space tidied, and its number in the pasted text. */
export interface Line {
  readonly number: number
  readonly text: string
  /** Whether a blank line, a fence, a divider or a change of quoting parts it from the line above. */
  readonly apart: boolean
}

/** The values under each key. Only the board and the moves can run over several lines. */
export type Fields = Partial<
  Record<'rules' | 'seed' | 'board' | 'undos' | 'expired' | 'moves', Line[]>
>

const HEADER = /^lines ?[:=]? ?([1-9]\d{0,8})$/i
// What stands between these two is what each line break became.
const JOINED_HEADER = /\blines\s[1-9]([\s>]{0,20})rules:/i
const KEY = /^(rules|seed|board|undos|expired|moves)(?: ?[:=]| |$) ?/i
// Stricter than KEY, because a sentence may begin with "Rules" or "Moves".
const KEY_IN_PROSE = /^(?:(?:rules|seed|board|undos?|moves) ?[:=]|undos \d|expired[ :=]+true)/i
const PASS_WORD = /\bpass\b/i
const BOARD_ROW = /^[.gborpcys*/ ]+$/i
// Indentation, mail's quoting, invisible characters and the backticks of a code fence.
const MARGIN = /^[\s>`\p{Cf}]*/u
const NO_QUOTE = /[^>]+/g
const INVISIBLE_OR_FENCE = /\p{Cf}|`{1,3}$/gu
const ODD_SPACE = /\s{2,}|[^\S ]/g
const DIVIDER = /^[-_~*=—]{2,}$/
const WILDS = /^\*+$/
const BOARD_KEY = /^board\b/i
// `#1-c3` is a damaged move, and skipping its line would lose the moves on it.
const COMMENT = /^#(?![a-z]?\d{0,2}-?[a-z]\d{1,2}\b)/i

/** Sorts the lines of a pasted record by key. `null` if no line says that it is a record. */
export function readFields(
  text: string,
  limits: Limits,
): Result<{ fields: Fields; format: number }, RecordCode> | null {
  let lines = meaningfulLines(text, limits)
  const gap = lines?.some(startsRecord) === false ? JOINED_HEADER.exec(text)?.[1] : undefined
  if (gap !== undefined) lines = meaningfulLines(text, limits, lostBreaks(gap))
  if (!lines) return refuseOver(limits, 'lines')
  const start = lines.findIndex(startsRecord)
  const header = start < 0 ? lines.findLastIndex(versionOf) : start
  if (header < 0) return null
  const format = versionOf(lines[header]!)
  if (format > NEWEST_FORMAT) return refuseVersion(format)

  const fields: Fields = {}
  let open: Line[] | undefined
  // Under rules without passing, the word "pass" is only prose.
  let passing = false
  const body = lines.slice(header + 1)
  for (const [index, line] of body.entries()) {
    if (endsRecord(line, fields, open) && !(passing && PASS_WORD.test(line.text)))
      return refuseRest(body.slice(index), passing) ?? { ok: true, fields, format }
    const match = KEY.exec(line.text)
    if (match) {
      const key = match[1]!.toLowerCase() as keyof Fields
      const earlier = fields[key]?.[0]
      if (earlier) return refuseLine(line, `There is already a "${key}" on line ${earlier.number}.`)
      fields[key] = [{ ...line, text: line.text.slice(match[0].length) }]
      open = key === 'moves' || key === 'board' ? fields[key] : undefined
      if (key === 'rules') passing = /passing ?= ?true/i.test(line.text)
    } else if (versionOf(line)) return refuseSecond(line)
    else if (open && !/[:=]/.test(line.text)) open.push(line)
    else if (format > 1 && /^[a-z]+ ?:/i.test(line.text))
      return refuseNewer(`has the unknown line ${quote(line.text)}`)
    else
      return refuseLine(
        line,
        `${quote(line.text)} does not start with rules, seed, board, undos or moves.`,
      )
  }
  return { ok: true, fields, format }
}

/** A failure that names its line. */
export function refuseLine(
  line: Line,
  message: string,
  code: RecordCode = 'bad-record',
): Failure<RecordCode> {
  return fail(code, `Line ${line.number}: ${message}`)
}

/** Whether the record has all that it needs, and this line is the first of the prose below it. */
function endsRecord(line: Line, fields: Fields, open: Line[] | undefined): boolean {
  if (!fields.rules || !fields.seed || !fields.moves || KEY_IN_PROSE.test(line.text)) return false
  if (!fields.board && BOARD_KEY.test(line.text)) return false
  if (open && open === fields.board && BOARD_ROW.test(line.text)) return false
  return startsProse(line.text, line.apart)
}

/** Refuses prose that has more of a record in it, because leaving that out would read the game short. */
function refuseRest(prose: Line[], passing: boolean): Failure<RecordCode> | undefined {
  for (const [index, line] of prose.entries()) {
    if (versionOf(line) && KEY.test(prose[index + 1]?.text ?? '')) return refuseSecond(line)
    if (
      KEY_IN_PROSE.test(line.text) ||
      holdsMoves(line.text) ||
      (passing && PASS_WORD.test(line.text))
    )
      return refuseLine(
        line,
        `${quote(line.text)} may belong to the record, but other text starts on line ${prose[0]!.number}. Remove that text, or mend it.`,
        'bad-notation',
      )
  }
  return undefined
}

function refuseSecond(line: Line): Failure<RecordCode> {
  return refuseLine(line, 'A second record starts here. Read one at a time.')
}

/** Where a record's lines began, before each of its line breaks became `gap`. */
function lostBreaks(gap: string): RegExp {
  return new RegExp(
    String.raw`(?=\blines\s[1-9]${gap}rules:)|${gap}(?=(?:rules|seed|board|undos|expired|moves):)`,
    'i',
  )
}

/** `undefined` if the text has too many lines. */
function meaningfulLines(text: string, limits: Limits, breaks?: RegExp): Line[] | undefined {
  const lines: Line[] = []
  let apart = false
  let quotesAbove = 0
  let room = limits.lines
  // Inside a board, a row of stars is a row of wilds.
  let isInBoard = false
  for (const [index, raw] of text.split(/\r\n|\r|\n/, room + 1).entries()) {
    const margin = raw && MARGIN.exec(raw)![0]
    const quotes = replaceEach(margin, NO_QUOTE, '').length
    const rest = raw.slice(margin.length)
    for (const part of breaks ? rest.split(breaks, room + 1) : [rest]) {
      if (--room < 0) return undefined
      const tidy = part && tidyLine(part)
      if (!tidy || (DIVIDER.test(tidy) && !(isInBoard && WILDS.test(tidy)))) apart = true
      else if (!COMMENT.test(tidy)) {
        isInBoard = BOARD_KEY.test(tidy) ? !tidy.includes('/') : isInBoard && BOARD_ROW.test(tidy)
        lines.push({ number: index + 1, text: tidy, apart: apart || quotes !== quotesAbove })
        apart = false
        quotesAbove = quotes
      }
    }
  }
  return lines
}

/** A seed keeps its invisible characters and backticks, since any change makes it another game. */
function tidyLine(text: string): string {
  const visible = /^seed/i.test(text) ? text : replaceEach(text, INVISIBLE_OR_FENCE, '')
  return replaceEach(visible.trim(), ODD_SPACE, ' ')
}

/** A title such as "Lines 98" looks like a header too. The real one is followed by a key. */
function startsRecord(line: Line, index: number, lines: Line[]): boolean {
  const format = versionOf(line)
  return format > 0 && format <= NEWEST_FORMAT && KEY.test(lines[index + 1]?.text ?? '')
}

/** The format that a line announces, or 0 if it is no header. */
function versionOf(line: Line): number {
  return Number(HEADER.exec(line.text)?.[1] ?? 0)
}
