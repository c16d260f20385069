// Tells a signature below a record from more moves, damaged or not. A record has no checksum, so
// whatever is in doubt counts as a move, and is then refused as one.
import { replaceEach } from './replaceEach.js'

const CODE = /L\d{1,4}-[\w-]{12,}/g
const CELL = String.raw`[a-z]\d{1,2}`
const DASH = '[-‐-―−]'
const LONGEST_MOVE = 'a26-z26'.length

/** A move, or half of one with its dash. A cell alone may be a phone's name, such as "S24". */
const MOVE = new RegExp(
  String.raw`(?:^|[^\w/-])(?:(?:${CELL}|hammer|bomb) ?${DASH}? ?${CELL}|(?:hammer|bomb)${DASH}[a-z]?|${CELL}${DASH}\S{0,3}|\S{0,3}${DASH}${CELL})(?![\w-])`,
  'i',
)

/** The start of a line that may have been a move: `a1`, `?1-c3`, `al-cE` or `aa1c3`. */
const DAMAGED_START = new RegExp(
  String.raw`^(?:\S{0,3}${CELL}(?!\d)|\S{1,3}${DASH}\S{1,3}(?: |$))`,
  'i',
)

/** Whether a line holds anything that may be a move. */
export function holdsMoves(line: string): boolean {
  // A compact code starts like a move from l1.
  const text = replaceEach(line, CODE, '')
  return DAMAGED_START.test(text) || MOVE.test(text)
}

/** Whether a line below a record is surely no part of it. A line that stands `apart` needs less proof. */
export function startsProse(line: string, apart: boolean): boolean {
  if (holdsMoves(line) || /^\d{1,2}$/.test(line)) return false
  if (apart) return true
  const mayBeOneMove = line.length <= LONGEST_MOVE
  const mayBeKey = /^\w+ ?[:=](?!\/\/)/.test(line)
  return !mayBeOneMove && !mayBeKey && /\p{L}{3}/u.test(line)
}
