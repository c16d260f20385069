import { checkedStart } from './checksum.js'
import { readCode } from './compact.js'
import type { Limits } from './limits.js'
import { replaceEach } from './replaceEach.js'
import type { Reading, RecordResult } from './replay.js'
import { fail } from '../result.js'

// What wrapping, quoting, Markdown and HTML put inside a code. The checksum makes it safe to drop.
const FILLER = /<w?br ?\/?>|&(?:shy|gt|nbsp);|[\s\p{Cf}\\>|=]/giu

// The invisible characters and the dashes, as an address bar writes them.
const ESCAPED_FILLER = /%C2%A[0D]|%E2%8[0-8]%[89AB][\dA-F]|%EF%BB%BF/gi

// What an en dash and an em dash were typed as. Editors differ.
const DASH_READINGS = [
  ['-', '--'],
  ['--', '---'],
  ['--', '--'],
  ['-', '-'],
] as const

// How often one search may check the text, and the longest that is allowed. Text that is full of
// false starts would be quadratic.
const MOST_PASSES = 50
const MOST_PASSES_AT_THE_LIMIT = 2

/** The different compact codes in a text that are intact, in any format. */
export function findCodes(text: string, limits: Limits): Set<string> {
  const codes = new Set<string>()
  let allowance = Math.min(MOST_PASSES * text.length, MOST_PASSES_AT_THE_LIMIT * limits.characters)
  for (const spelling of spellingsOf(text)) {
    for (const [run] of spelling.matchAll(/L[1-9]\d{0,3}-[\w-]+/g)) {
      // Joining has glued on the words that follow, so only the checksum says where a code ends.
      const starts = /L[1-9]\d{0,3}-/g
      for (let start; (start = starts.exec(run));) {
        if (allowance < 0) return codes
        const code = checkedStart(run.slice(start.index))
        allowance -= code?.length ?? run.length - start.index
        if (!code) continue
        codes.add(code)
        starts.lastIndex = start.index + code.length
      }
    }
    if ((allowance -= spelling.length) < 0) break
  }
  return codes
}

/** The text with no filler or escapes, once for each way that its dashes may have been typed. */
function* spellingsOf(text: string): Iterable<string> {
  // An escape may be wrapped over two lines, and may itself stand for filler.
  let joined = unescapeAscii(replaceEach(text, FILLER, ''))
  joined = replaceEach(joined, ESCAPED_FILLER, ([escape]) => decodeURIComponent(escape))
  joined = replaceEach(replaceEach(joined, FILLER, ''), /[‐‑‒−]/g, '-')
  if (!/[–—]/.test(joined)) yield joined
  else
    for (const [en, em] of DASH_READINGS)
      yield replaceEach(joined, /[–—]/g, ([dash]) => (dash === '–' ? en : em))
}

/** Says what is wrong with the code in a text that has no intact one, if it has any. */
export function refuseDamagedCode<Code extends string>(
  text: string,
  reading: Reading<Code>,
): RecordResult<Code> | undefined {
  const word = /(?:^|[^a-z\d])(l[1-9]\d{0,3}-(?:[\w-]{12,}|[\w-]*$))/i.exec(
    unescapeAscii(text).trim(),
  )?.[1]
  if (!word) return undefined
  // The rules at the start of a code are mostly capitals, so a short piece of one proves nothing.
  const caseChanged = word.startsWith('l') || /^[^a-z]{27,}$/.test(word)
  return caseChanged
    ? fail('bad-record', 'The letter case of the game’s code was changed. Copy it as it was made.')
    : readCode(word, reading)
}

/** Undoes percent-encoding, however often it was applied, and HTML's numbered characters. */
function unescapeAscii(text: string): string {
  return replaceEach(
    text,
    /%(?:25){0,8}([0-7][\da-f])|&#x([\da-f]{1,4});|&#(\d{1,4});/gi,
    ([, percent, hex, decimal]) =>
      String.fromCharCode(decimal ? Number(decimal) : parseInt((percent ?? hex)!, 16)),
  )
}
