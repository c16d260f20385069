import { refuseVersion, type RecordCode } from './replay.js'
import { fail, quote, type Failure, type Result } from '../result.js'

/** A line of a record, with its white space tidied, and its number in the pasted text. */
export interface Line {
  readonly number: number
  readonly text: string
}

/** The values under each key. Only the board and the moves can run over several lines. */
export type Fields = Partial<Record<'rules' | 'seed' | 'board' | 'undos' | 'moves', Line[]>>

const HEADER = /^lines ?[:=]? ?([1-9]\d{0,8})$/i
const KEY = /^(rules|seed|board|undos|moves)(?: ?[:=]| |$) ?/i

/** Sorts the lines of a pasted record by key. `null` if no line says that it is a record. */
export function readFields(text: string): Result<{ fields: Fields }, RecordCode> | null {
  const lines = meaningfulLines(text)
  const header = findHeader(lines)
  if (header < 0) return null
  const version = versionOf(lines[header]!)!
  if (version !== '1') return refuseVersion(version)

  const fields: Fields = {}
  let open: Line[] | undefined
  for (const line of lines.slice(header + 1)) {
    const match = KEY.exec(line.text)
    if (match) {
      const key = match[1]!.toLowerCase() as keyof Fields
      const earlier = fields[key]?.[0]
      if (earlier) return refuseLine(line, `There is already a "${key}" on line ${earlier.number}.`)
      fields[key] = [{ ...line, text: line.text.slice(match[0].length) }]
      open = key === 'moves' || key === 'board' ? fields[key] : undefined
    } else if (versionOf(line))
      return refuseLine(line, 'A second record starts here. Read one at a time.')
    else if (open && !/[:=]/.test(line.text)) open.push(line)
    else
      return refuseLine(
        line,
        `${quote(line.text)} does not start with rules, seed, board, undos or moves.`,
      )
  }
  return { ok: true, fields }
}

/** A failure that names its line. */
export function refuseLine(
  line: Line,
  message: string,
  code: RecordCode = 'bad-record',
): Failure<RecordCode> {
  return fail(code, `Line ${line.number}: ${message}`)
}

function meaningfulLines(text: string): Line[] {
  const lines: Line[] = []
  text.split(/\r\n|\r|\n/).forEach((raw, index) => {
    const tidy = raw.trim().replace(/\s+/g, ' ')
    if (tidy && !tidy.startsWith('#')) lines.push({ number: index + 1, text: tidy })
  })
  return lines
}

/** A title such as "Lines 98" looks like a header too. The real one is followed by a key, or comes last. */
function findHeader(lines: Line[]): number {
  const index = lines.findIndex(
    (line, i) => versionOf(line) === '1' && KEY.test(lines[i + 1]?.text ?? ''),
  )
  return index >= 0 ? index : lines.findLastIndex(versionOf)
}

function versionOf(line: Line): string | undefined {
  return HEADER.exec(line.text)?.[1]
}
