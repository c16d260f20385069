// Looks for text that a reader takes too long over, or throws on. Each input repeats a piece or two
// inside a sample, and is read at one size and at four times that. Work that is in step with the
// length then grows 4 times, and work in its square 16 times.
// Usage: pnpm bench:parse [inputs for each reader] [seed]
import * as core from '@lines/core'
import { checkDocument } from '@lines/core/profile'
import { dice, randomGame } from '../../../packages/core/test/games.js'
import { branchOf, documentOf } from '../../../packages/react/src/places/gameDocuments.js'
import {
  LinesBackupError,
  mergeItems,
  parseBackup,
} from '../../../packages/react/src/profile/backup.js'
import { addressIn } from '../src/open/pasted.js'
import { parseRoute } from '../src/model/routes.js'

const [count = 300, seed = 1] = process.argv.slice(2).map(Number)
const SIZE = 10_000
const MOST_GROWTH = 9
// Below this many milliseconds, a time is mostly noise.
const FLOOR = 5

const roll = dice(seed)
const oneOf = (list) => list[roll(list.length)]

const board = 'r..../...../....g'
const rules = { width: 5, height: 3, lineLength: 3 }
const game = randomGame({ rules, seed: 'a', board }, 2)
const [record, code] = [core.formatGame(game), core.encodeGame(game)]
const document = JSON.stringify(documentOf(game, branchOf(game, { writes: {} }), { id: 'game/a' }))
const backup = (version, parts) => `{"format":"lines-backup","version":${version},${parts}}`
const links = [`#/challenge/${code}/12`, '#/custom/classic+width=12', '#/daily/2026-12-25']

// A piece's `§` becomes a number that differs at each repeat.
const PIECES = [
  ...' \n\t>#/.,=:+-—`%"{}[]\\1ar\u200b\u00a0\u0301😀',
  ...['\u0301\u0316', '\r\n> ', 'a1', 'a1 ', 'a1-', 'L1-', 'l1-a', '%25', '%2F', '&#45;', '<br>'],
  ...['pass\n', 'passing ', 'lines 1\n', 'lines 1 ', 'seed: ', 'moves:', 'a§=1 ', '"§":1,', '#/a '],
  code,
]

const readers = {
  records: [core.parseGame, record, record.replaceAll('\n', ' '), `${record}\nBye\n`, code],
  codes: [core.decodeGame, code],
  rules: [core.parseRules, 'classic width=12 points=1,2,3 goal=red'],
  seeds: [(seed) => core.checkOptions({ seed }), 'a b'],
  boards: [(board) => core.checkOptions({ rules, board }), board],
  addresses: [(link) => parseRoute(link.slice(1)), ...links],
  links: [addressIn, ...links],
  documents: [(text) => checkDocument(jsonOrText(text)), document],
  backups: [
    importBackup,
    backup(2, `"documents":[${document}]`),
    backup(1, `"games":[],"settings":{"a":1},"playing":[{"mode":"a","record":"${code}"}]`),
  ],
}

// Inputs that chance would hardly build, with what is to be repeated between « and ».
const KNOWN = {
  records: [
    'lines 1\nrules: classic\nseed: a«\u0301\u0316»\nmoves:',
    'lines 1\nrules: «passing »\nseed: 1\nmoves:\n\n«pass\n»',
    '«L1-»',
  ],
  backups: [backup(2, '"documents":[«{"id":"puzzle/a","version":1,"marks":{"m§":1}},»0]')],
}

function jsonOrText(text) {
  try {
    return JSON.parse(text)
  } catch {
    return text
  }
}

async function importBackup(text) {
  try {
    await mergeItems({ rows: new Map(), add: () => true, tellTabs() {} }, parseBackup(text))
  } catch (error) {
    if (!(error instanceof LinesBackupError)) throw error
  }
}

function patternFrom(sample) {
  const [first, second] = [roll(sample.length + 1), roll(sample.length + 1)].sort((a, b) => a - b)
  const run = () => `«${oneOf(PIECES)}${roll(2) ? oneOf(PIECES) : ''}»`
  return (
    sample.slice(0, first) +
    run() +
    sample.slice(first, second) +
    (roll(2) ? run() : '') +
    sample.slice(second)
  )
}

function expand(pattern, size) {
  return pattern.replace(/«(.*?)»/gs, (_, piece) =>
    Array.from({ length: size / piece.length }, (_, i) => piece.replaceAll('§', i)).join(''),
  )
}

/** Milliseconds of processor time, as the least of some runs. */
async function timeOf(read, text, runs) {
  let least = Infinity
  while (runs--) {
    const start = process.cpuUsage()
    await read(text)
    const { user, system } = process.cpuUsage(start)
    least = Math.min(least, (user + system) / 1000)
  }
  return least
}

async function measure(read, pattern, size, runs) {
  const short = await timeOf(read, expand(pattern, size), runs)
  const long = await timeOf(read, expand(pattern, 4 * size), runs)
  return { long, growth: long < FLOOR ? 0 : long / short }
}

/** The time at the larger size, and the fault if there is one. */
async function examine(read, pattern) {
  try {
    let { long, growth } = await measure(read, pattern, SIZE, 1)
    // Collecting garbage or compiling can slow one run, so a suspect is measured again, and larger.
    if (long > FLOOR) ({ long, growth } = await measure(read, pattern, SIZE, 3))
    if (growth > MOST_GROWTH) ({ growth } = await measure(read, pattern, 2 * SIZE, 3))
    return { long, fault: growth > MOST_GROWTH && `grows ${growth.toFixed(0)} times` }
  } catch (error) {
    return { long: 0, fault: `throws ${error}` }
  }
}

for (const [name, [read, ...samples]] of Object.entries(readers)) {
  const made = Array.from({ length: count }, () => patternFrom(oneOf(samples)))
  const patterns = [...(KNOWN[name] ?? []), ...made]
  let slowest = 0
  for (const pattern of patterns) {
    const { long, fault } = await examine(read, pattern)
    slowest = Math.max(slowest, long)
    if (!fault) continue
    console.log(`  ${JSON.stringify(pattern)} ${fault}`)
    process.exitCode = 1
  }
  console.log(`${name}: ${patterns.length} inputs, the slowest in ${slowest.toFixed(0)} ms`)
}
