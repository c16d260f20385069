// Text that is built to make a reader slow or large. In a pattern, what stands between « and » is
// repeated, and its `§` becomes a number that differs at each repeat.
import { encodeGame, parseGame } from '@lines/core'
import { goldenRecords } from './golden.js'

/** Real records of every kind, for people and as codes. */
export const realRecords = Object.values(goldenRecords).flatMap((record) => [
  record,
  encodeGame(parseGame(record).game),
])

// What mail, chat and editors add, which no record holds.
const STRAYS = [
  ...' \n\t>#/.,=:+-–—`%"{}[]\\1ar\u200b\u00a0\u0301\u2028😀',
  ...['\u0301\u0316', '\r\n> ', 'L1-', 'l1-a', '%25', '%2F', '%C2%A0', '&#45;', '<br>'],
  ...['pass\n', 'a§=1 ', '"§":1,', '#/a '],
]

const head = 'lines 2\nrules: classic\nseed: long\n'

/** Each of these once cost a reader of records too much time or memory. */
export const hardRecords = [
  'lines 2\nrules: «passing »\nseed: s\nmoves:\n«pass\n»',
  'lines 1\nrules: classic\nseed: a«\u0301\u0316»\nmoves:',
  'lines 1\nrules: classic\nseed: «a  »\nmoves:',
  `${head}board: «r. »\nmoves:`,
  `${head}moves: «a1-a2\t»`,
  `${head}moves:\n«a\n»`,
  `${head}moves:\n\n«Kind regards\n»`,
  `«Kind regards\n»lines 1rules: classic«seed:»`,
  `${head}moves:\n«seed\u2028»`,
  '«%25»',
  '«%C2%A0»',
  '«L1-»',
  '«L1-—»',
  '«a–—»',
  '«> »',
  '«\u200b»',
  '«\u200ba»',
]

/** A sample with one or two runs in it. A run repeats strays, and pieces that are cut from the samples. */
export function patternFrom(samples, roll) {
  const oneOf = (list) => list[roll(list.length)]
  function piece() {
    if (roll(2)) return oneOf(STRAYS)
    const sample = oneOf(samples)
    // Most of a long sample is moves, so most pieces come from its start.
    const start = roll(roll(4) ? Math.min(sample.length, 80) : sample.length)
    return roll(10) ? sample.slice(start, start + 1 + roll(14)) : sample
  }
  const run = () => `«${piece()}${roll(2) ? piece() : ''}»`
  const sample = oneOf(samples)
  const place = () => roll((roll(2) ? Math.min(sample.length, 80) : sample.length) + 1)
  const [first, second] = [place(), place()].sort((a, b) => a - b)
  const middle = sample.slice(first, second) + (roll(2) ? run() : '')
  return sample.slice(0, first) + run() + middle + sample.slice(second)
}

/** The longest text of a pattern that has at most `length` characters, and at most `lines` lines. */
export function expand(pattern, length, lines = Infinity) {
  const parts = pattern.split(/«(.*?)»/s)
  const runs = (parts.length - 1) / 2
  const room = (length - pattern.length) / runs
  const roomInLines = (lines - pattern.split('\n').length) / runs
  return parts.map((part, i) => (i % 2 ? repeat(part, room, roomInLines) : part)).join('')
}

function repeat(piece, room, roomInLines) {
  const breaks = piece.split('\n').length - 1
  const longest = piece.replaceAll('§', Math.floor(room)).length
  const count = Math.max(0, Math.floor(Math.min(room / longest, roomInLines / breaks)))
  if (!piece.includes('§')) return piece.repeat(count)
  return Array.from({ length: count }, (_, i) => piece.replaceAll('§', i)).join('')
}
