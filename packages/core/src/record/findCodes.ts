import { checkedStart } from './checksum.js'
import { decodeGame } from './compact.js'
import type { RecordResult } from './replay.js'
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

// The characters that one search may check, in all and for each that the text has. Text that is full
// of false starts would be quadratic.
const MOST_CHECKED = 10_000_000
const MOST_PASSES = 50

/** The different compact codes in a text that are intact, in any format. */
export function findCodes(text: string): Set<string> {
  // An escape may be wrapped over two lines, and may itself stand for filler.
  const joined = unescapeAscii(text.replace(FILLER, ''))
    .replace(ESCAPED_FILLER, decodeURIComponent)
    .replace(FILLER, '')
    .replace(/[‐‑‒−]/g, '-')
  const readings = /[–—]/.test(joined)
    ? DASH_READINGS.map(([en, em]) => joined.replaceAll('–', en).replaceAll('—', em))
    : [joined]

  const codes = new Set<string>()
  let allowance = Math.min(MOST_CHECKED, MOST_PASSES * text.length)
  for (const reading of readings)
    for (const [run] of reading.matchAll(/L[1-9]\d{0,3}-[\w-]+/g)) {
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
  return codes
}

/** Says what is wrong with the code in a text that has no intact one, if it has any. */
export function refuseDamagedCode(text: string): RecordResult | undefined {
  const word = /(?:^|[^a-z\d])(l[1-9]\d{0,3}-(?:[\w-]{12,}|[\w-]*$))/i.exec(
    unescapeAscii(text).trim(),
  )?.[1]
  if (!word) return undefined
  // The rules at the start of a code are mostly capitals, so a short piece of one proves nothing.
  const caseChanged = word.startsWith('l') || /^[^a-z]{27,}$/.test(word)
  return caseChanged
    ? fail('bad-record', 'The letter case of the game’s code was changed. Copy it as it was made.')
    : decodeGame(word)
}

/** Undoes percent-encoding, however often it was applied, and HTML's numbered characters. */
function unescapeAscii(text: string): string {
  return text.replace(
    /%(?:25){0,8}([0-7][\da-f])|&#x([\da-f]{1,4});|&#(\d{1,4});/gi,
    (_, percent?: string, hex?: string, decimal?: string) =>
      String.fromCharCode(decimal ? Number(decimal) : parseInt((percent ?? hex)!, 16)),
  )
}
