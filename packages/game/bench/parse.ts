// Looks for text that a reader throws on, takes too long over, or runs out of memory on. Each input
// repeats pieces of real ones, and is read at one size and at ten times that. Work that is in step
// with the length then grows 10 times, and work in its square 100 times. The slowest inputs are
// read again at the reader's limit, and the script's command allows a heap of 128 MB.
// Usage: pnpm -F game bench:parse [inputs for each reader] [seed] [reader]
import * as core from '@lines/core'
import { checkDocument, documentLimits } from '@lines/core/profile'
import { checksum } from '../../../packages/core/src/record/checksum.js'
import { dice, randomGame } from 'lines-testing/games'
import { expand, hardRecords, patternFrom, realRecords } from 'lines-testing/hostile'
import { branchOf, documentOf } from '../../../packages/react/src/places/gameDocuments.js'
import {
  LinesBackupError,
  mergeItems,
  parseBackup,
} from '../../../packages/react/src/profile/backup.js'
import { addressIn } from '../src/open/pasted.js'
import { LONGEST_ADDRESS, parseRoute } from '../src/model/routes.js'

const [count = 300, seed = 1] = process.argv.slice(2, 4).map(Number)
const only = process.argv[4]
const SIZE = 100_000
const MOST_GROWTH = 30
// Below this many milliseconds, a time is mostly noise.
const FLOOR = 5
const AT_THE_LIMIT = 20
const MOST_LINES = 500_000

const roll = dice(seed)

const board = 'r..../...../....g'
const rules = { width: 5, height: 3, lineLength: 3 }
const game = randomGame({ rules, seed: 'a', board }, 2)
const [record, code] = [core.formatGame(game), core.encodeGame(game)]
const document = JSON.stringify(documentOf(game, branchOf(game, { writes: {} }), { id: 'game/a' }))
const backup = (version, parts) => `{"format":"lines-backup","version":${version},${parts}}`
const links = [`#/challenge/${code}/12`, '#/custom/classic+width=12', '#/daily/2026-12-25']

const codes = realRecords.filter((text) => text.startsWith('L'))
const joined = record.replaceAll('\n', ' ')

/** Each reader with its limit in characters, real inputs, and patterns that chance would hardly build. */
const readers = {
  records: {
    read: core.parseGame,
    limit: 5e6,
    samples: [...realRecords, record, joined, `${record}\nBye\n`],
    known: hardRecords,
  },
  codes: { read: core.decodeGame, limit: 5e6, samples: codes },
  // Only a right checksum lets the rest of a code be read.
  'checked codes': {
    read: (text) => core.decodeGame(text + checksum(text)),
    limit: 5e6 - 7,
    samples: codes.map((code) => code.slice(0, -7)),
  },
  rules: {
    read: core.parseRules,
    limit: 10_000,
    samples: ['classic width=12 points=1,2,3 goal=red'],
  },
  seeds: { read: (seed) => core.checkOptions({ seed }), limit: 10_000, samples: ['a b'] },
  boards: { read: (board) => core.checkOptions({ rules, board }), limit: 10_000, samples: [board] },
  moves: {
    read: (text) => core.parseMove(game.start.rules, text),
    limit: 5e6,
    samples: ['a1 - c3'],
  },
  addresses: { read: (link) => parseRoute(link.slice(1)), limit: LONGEST_ADDRESS, samples: links },
  links: { read: addressIn, limit: LONGEST_ADDRESS, samples: links, known: hardRecords },
  documents: {
    read: (text) => checkDocument(jsonOrText(text)),
    limit: documentLimits.length,
    samples: [document],
  },
  backups: {
    read: importBackup,
    limit: 5e6,
    samples: [
      backup(2, `"documents":[${document}]`),
      backup(1, `"games":[],"settings":{"a":1},"playing":[{"mode":"a","record":"${code}"}]`),
    ],
    known: [backup(2, '"documents":[«{"id":"puzzle/a","version":1,"marks":{"m§":1}},»0]')],
  },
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
  const short = await timeOf(read, expand(pattern, size / 10), runs)
  const long = await timeOf(read, expand(pattern, size), runs)
  return { long, growth: long < FLOOR ? 0 : long / short }
}

/** The time at the larger size, and the fault if there is one. */
async function examine(read, pattern, size) {
  try {
    let measured = await measure(read, pattern, size, 1)
    // Collecting garbage or compiling can slow one run, so a suspect is measured again.
    if (measured.growth > MOST_GROWTH) measured = await measure(read, pattern, size, 5)
    const { long, growth } = measured
    return { pattern, long, fault: growth > MOST_GROWTH && `grows ${growth.toFixed(0)} times` }
  } catch (error) {
    return { pattern, long: 0, fault: `throws ${error}` }
  }
}

function report(pattern, fault) {
  console.log(`  ${JSON.stringify(pattern)} ${fault}`)
  process.exitCode = 1
}

for (const [name, { read, limit, samples, known = [] }] of Object.entries(readers)) {
  if (only && only !== name) continue
  const made = Array.from({ length: count }, () => patternFrom(samples, roll))
  const results = []
  for (const pattern of [...known, ...made])
    results.push(await examine(read, pattern, Math.min(SIZE, limit)))
  for (const { pattern, fault } of results) if (fault) report(pattern, fault)

  const slowest = results.sort((a, b) => b.long - a.long).filter(({ fault }) => !fault)
  let most = 0
  for (const pattern of [...known, ...slowest.slice(0, AT_THE_LIMIT).map(({ pattern }) => pattern)])
    try {
      most = Math.max(most, await timeOf(read, expand(pattern, limit, MOST_LINES), 1))
    } catch (error) {
      report(pattern, `throws ${error} at the limit`)
    }
  console.log(`${name}: ${results.length} inputs, and at most ${most.toFixed(0)} ms at the limit`)
}
