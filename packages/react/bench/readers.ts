// Gives each reader of stored or sent data its hardest inputs, at a limit and at a tenth of it. Each
// runs in a process with a heap of 128 MB, and the figures are seconds of processor time.
// Usage: pnpm -F react bench:readers [part of a case's name]
import { spawnSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { createGame, encodeGame } from '@lines/core'
import { checkDocument, checkDocuments, documentLimits, mergeDocument } from '@lines/core/profile'
import { randomGame } from 'lines-testing/games'
import { branchOf, documentOf } from '../src/places/gameDocuments.js'
import { createProfile } from '../src/profile/profile.js'
import { readLinesSave } from '../src/saves/readSave.js'
import { entryOf } from '../src/scoreboard/entry.js'
import { createLinesScores } from '../src/scoreboard/scores.js'
import { createLinesStore } from '../src/store/store.js'

const times = (count, make) => Array.from({ length: Math.floor(count) }, (_, i) => make(i))
const played = randomGame({ seed: 1 })
const documentFor = (game, fields = {}) =>
  documentOf(game, branchOf(game, { writes: { a: 1 }, ...fields }), { id: 'game/a' })
const real = documentFor(played)
const verdict = (result) => (result.ok ? 'accepted' : result.code)

/** A game in which one ball goes to and fro beside `board`'s others, with a record of this length. */
function shuffling(rules, board, length) {
  const game = createGame({ rules: { ...rules, spawn: 0, passing: true }, seed: 1, board })
  const steps = [
    { from: 0, to: 1 },
    { from: 1, to: 0 },
  ]
  const bits = Math.ceil(Math.log2(game.position.board.length ** 2))
  const moves = times(((length - encodeGame(game).length - 9) * 6) / bits, (i) => steps[i % 2])
  const turn = moves.length
  const record = encodeGame({ ...game, moves, position: { ...game.position, turn } })
  return documentFor(game, { record, turn })
}
const small = (length) => shuffling({ width: 3, height: 3, lineLength: 3 }, 'g../b.b/bgg', length)

function forked(letter, branches, writers) {
  const shared = Object.fromEntries(times(writers, (i) => [`w${i}`, 1]))
  const branch = (i) => ({ ...real.branches[0], writes: { ...shared, [letter + i]: 1 } })
  return { ...real, branches: times(branches, branch) }
}

const merging = (a, b) => () => `${JSON.stringify(mergeDocument(a, b)).length} characters`
const checking = (value, options?) => () => verdict(checkDocument(value, options))

function importing(version, part, length, item) {
  const items = times(length / (item(1e5).length + 1), item).join()
  const text = `{"format":"lines-backup","version":${version},"${part}":[${items}]}`
  const report = ({ added, skipped }) => `${added.game} added, ${skipped.length} skipped`
  return () =>
    createProfile()
      .import(text)
      .then(report, ({ code }) => code)
}

const { length, replayLength } = documentLimits
// A profile holds all of a backup in memory, so these are lengths that this heap has room for.
const [BACKUP, JUNK] = [10_000_000, 5_000_000]

// Each takes a share of its limit, and returns the work to time.
const cases = {
  'document: empty objects': (share) =>
    checking({ id: 'a', version: 1, list: times((share * length) / 3.01, () => ({})) }),
  'document: marks': (share) =>
    checking({
      id: 'puzzle/a',
      version: 1,
      marks: Object.fromEntries(times((share * length) / 12, (i) => [`m${i}`, 1])),
    }),
  'replay: 3×3': (share) => checking(small(share * replayLength)),
  'replay: 3×3, as a browser takes it': (share) =>
    checking(small(share * length - 500), { replayLength: Infinity }),
  'replay: one great block on 26×26': (share) => {
    const rules = { width: 26, height: 26, shape: 'blocks', lineLength: 600 }
    const board = times(26, (row) => (row ? '' : 'g.').padEnd(26, row === 23 ? 'b' : 'g')).join('/')
    return checking(shuffling(rules, board, (share * replayLength) / 6.76))
  },
  'replay: a push of crowded openings': (share) => {
    const rules = { width: 26, height: 26, colorCount: 2, lineLength: 3, opening: 338 }
    const one = documentFor(createGame({ rules, seed: 1 }))
    const push = times(share * 490, () => ({ ...one, branches: times(4, () => one.branches[0]) }))
    return () => verdict(checkDocuments(push))
  },
  'merge: many branches': (share) =>
    merging(forked('a', share * 500, 400), forked('b', share * 500, 400)),
  'merge: many writers': (share) =>
    merging(forked('a', 1, share * 160_000), forked('b', 1, share * 160_000)),
  'backup: real games': (share) =>
    importing(2, 'documents', share * BACKUP, (i) => JSON.stringify({ ...real, id: `game/${i}` })),
  'backup: copies of a small document': (share) =>
    importing(
      2,
      'documents',
      share * JUNK,
      (i) => `{"id":"puzzle/a","version":1,"marks":{"m${i}":1}}`,
    ),
  'backup: zeros': (share) => importing(2, 'documents', share * JUNK, () => '0'),
  'backup: empty objects': (share) => importing(2, 'documents', share * JUNK, () => '{}'),
  'backup: short junk': (share) =>
    importing(1, 'games', share * JUNK, (i) => `"${String(i).padEnd(38)}"`),
  'backup: objects that pass for few': (share) =>
    importing(2, 'documents', share * JUNK, () => `[{},{},${'0,'.repeat(30)}0]`),
  'save: 5 MB of games': (share) => {
    const texts = new Map()
    const storage = {
      getItem: (key) => texts.get(key),
      setItem: texts.set.bind(texts),
      removeItem() {},
    }
    createLinesStore({ storageKey: 'k', storage }).connect()()
    const games = times(share * 9000, (i) => {
      const document = documentFor(randomGame({ seed: i }, 30))
      texts.set(`k#game["standard","${i}",null]`, JSON.stringify({ version: 2, document }))
      return { rules: 'standard', seed: String(i) }
    })
    texts.set('k#rules/standard', JSON.stringify({ version: 2, best: 0, games }))
    return () => `${readLinesSave('k', storage).games.length} games`
  },
  "scores: 100,000 from a host's storage": (share) => {
    const entry = entryOf(played)
    const all = times(share * 100_000, (i) => ({ ...entry, id: String(i) }))
    const scores = createLinesScores({ storageKey: 'k', storage: { read: () => all, write() {} } })
    return async () => `${(await scores.read({})).entries.length} entries`
  },
}

const [wanted = '', share] = process.argv.slice(2)
if (share) {
  const work = cases[wanted](Number(share))
  const before = process.cpuUsage()
  const outcome = await work()
  const { user, system } = process.cpuUsage(before)
  console.log(`${((user + system) / 1e6).toFixed(2)} s, ${outcome}`)
} else {
  // Bundled, because tsx adds to every closure, and the heap would hold that too.
  const { buildSync } = createRequire(import.meta.url)('esbuild')
  const outfile = 'node_modules/.cache/readers.mjs'
  buildSync({
    ...{ entryPoints: [import.meta.filename], outfile, bundle: true },
    ...{ format: 'esm', platform: 'node', conditions: ['@lines/source'] },
  })
  for (const name of Object.keys(cases).filter((each) => each.includes(wanted))) {
    const [tenth, whole] = ['0.1', '1'].map((each) => {
      const flags = ['--max-old-space-size=128', outfile, name, each]
      const { status, stdout, stderr } = spawnSync(process.execPath, flags, { encoding: 'utf8' })
      if (status !== 0) process.exitCode = 1
      return status === 0 ? stdout.trim() : `FAILED: ${/.*(Error|ERROR).*/.exec(stderr)?.[0]}`
    })
    console.log(`${name}\n  a tenth: ${tenth}\n  whole:   ${whole}`)
  }
}
