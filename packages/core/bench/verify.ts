// What a refused text costs a server that expects `classic` and at most 10,000 moves. Build first: it
// times `dist`. Usage: pnpm -F core bench:verify [random inputs] [seed]
import { readFileSync } from 'node:fs'
import * as core from '@lines/core'
import { dice, must } from 'lines-testing/games'
import { expand, hardRecords, patternFrom, realRecords } from 'lines-testing/hostile'

const [count = 1000, seed = 1] = process.argv.slice(2).map(Number)
const expected = { rules: 'classic', seed: 'long', maxMoves: 10_000 } as const
const [MOST_CHARACTERS, MOST_LINES] = [220_000, 22_000]
const TARGET_MS = 100

// The coach played these 10,000 moves, going back whenever the board filled. The game is unfinished.
const code = readFileSync(new URL('longGame.txt', import.meta.url), 'utf8').trim()
const record = core.formatGame(must(core.decodeGame(code)).game)
const oneMoveALine = record.replace(/ (?=[a-i]\d-)/g, '\n')
const slowRules = 'classic width=26 height=26 shape=blocks lineLength=673 colorCount=2'

const roll = dice(seed)
const patterns = [
  `${code}« »`,
  `${record}«\n»`,
  `${oneMoveALine}\n«Kind regards\n»`,
  `${code}\n${record.trim().slice(0, -2)}«L1-—»`,
  `${code}«–—»\n${record.trim().slice(0, -5)}a1-a1\n`,
  `lines 2\nrules: ${slowRules}\nseed: long\nmoves: «a1-a2 »`,
  ...hardRecords,
  ...Array.from({ length: count }, () =>
    patternFrom([...realRecords, record.slice(0, 300), code], roll),
  ),
]

/** Milliseconds of processor time for one call, as the middle one of three. 0 if the text is accepted. */
function timeOf(text: string): number {
  const times = [1, 2, 3].map(() => {
    const start = process.cpuUsage()
    const { ok } = core.verifyGame(text, expected)
    const { user, system } = process.cpuUsage(start)
    return ok ? 0 : (user + system) / 1000
  })
  return times.sort((a, b) => a - b)[1]!
}

const shorten = (pattern: string): string =>
  JSON.stringify(pattern.replace(/([^«»]{20})[^«»]{20,}([^«»]{10})/g, '$1…$2'))

for (const [name, length, lines] of [
  ['at the limit', MOST_CHARACTERS, MOST_LINES],
  ['with too many lines', MOST_CHARACTERS, Infinity],
  ['of 1 MB', 1e6, Infinity],
] as const) {
  const timed = patterns
    .map((pattern) => ({ pattern, ms: timeOf(expand(pattern, length, lines)) }))
    .sort((a, b) => b.ms - a.ms)
  const median = timed[timed.length >> 1]!.ms
  console.log(`${timed.length} texts ${name}: a median of ${median.toFixed(1)} ms. The slowest:`)
  for (const { pattern, ms } of timed.slice(0, 5))
    console.log(`  ${ms.toFixed(1).padStart(6)} ms  ${shorten(pattern)}`)
  if (timed[0]!.ms > TARGET_MS) process.exitCode = 1
}
