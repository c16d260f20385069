import { encodeGame } from '@lines/core'
import { checkDocument, type LinesDocument } from '@lines/core/profile'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { randomGame } from 'lines-testing/games'
import { branchOf, documentOf } from '../places/gameDocuments.js'
import { LinesBackupError, mergeItems, parseBackup } from './backup.js'

const game = randomGame({ rules: { width: 3, height: 3, lineLength: 3 }, seed: 1 })
const result = { record: encodeGame(game), date: 5 }
const document = documentOf(game, branchOf(game, { writes: { a: 1 } }), { id: 'game/a' })
const backupOf = (version, parts) => JSON.stringify({ format: 'lines-backup', version, ...parts })

async function imported(text) {
  let documents: LinesDocument[] = []
  const holdings: any = { rows: new Map(), add: (all) => (documents = all), tellTabs() {} }
  const report = await mergeItems(holdings, parseBackup(text))
  return { documents, causes: report.skipped.map(({ name, cause }) => `${name}: ${cause}`) }
}

// JSON can hold an object that throws when it is turned into text or a number.
const unprintable = { toString: 0, valueOf: 0 }

test.each([
  [backupOf(2, { documents: [] }).replace('[]', '[,]'), /cut short or edited/],
  [backupOf('2', { documents: [] }), /version/],
  [backupOf(unprintable, {}), /version/],
  ['{"format":"other"}', /not a backup/],
])('%s is refused with its cause', (text, message) => {
  expect(() => parseBackup(text)).toThrow(LinesBackupError)
  expect(() => parseBackup(text)).toThrow(message)
})

test.each([
  [2, {}, /^documents: /],
  [1, { settings: 'dark' }, /^settings: /],
  [1, { progress: [] }, /^progress: /],
  [1, { progress: { puzzles: 5 } }, /^progress.puzzles: /],
  [1, { bests: [{ mode: unprintable, score: 1 }] }, /^bests #1: /],
  [1, { games: [{ ...result, date: null }] }, /^games #1: .*playedAt/],
  [1, { games: [{ ...result, date: unprintable }] }, /^games #1: .*playedAt/],
  [1, { games: [{ ...result, hinted: 'true' }] }, /^games #1: .*true or false/],
  [1, { playing: [{ ...result, mode: unprintable }] }, /^playing #1: .*mode/],
])('version %i reports %j, and takes nothing from it', async (version, parts, cause) => {
  const text = backupOf(version, version === 1 ? { games: [], ...parts } : parts)
  expect(await imported(text)).toEqual({ documents: [], causes: [expect.stringMatching(cause)] })
})

test.each([
  [2, { documents: Array(50_000).fill(0) }],
  [1, { progress: { puzzles: { ...Array(50_000).fill(0) } } }],
  [2, { documents: [Array(1e6).fill({})] }],
])('crowd %# of parts is refused before it can fill the memory', (version, parts) => {
  expect(() => parseBackup(backupOf(version, parts))).toThrow(/too many parts/)
})

test('a value that is nested too deeply costs only its own item', async () => {
  const games = [{ ...result, attempt: 'deep' }, result]
  const text = backupOf(1, { games }).replace('"deep"', '['.repeat(1e5) + ']'.repeat(1e5))
  const { documents, causes } = await imported(text)
  expect([documents.length, causes]).toEqual([1, [expect.stringMatching(/^games #1: /)]])
})

test('a line separator in a name is not taken for the start of a quoted line', async () => {
  const name = 'a\u2028> b'
  const { documents } = await imported(backupOf(2, { documents: [{ ...document, name }] }))
  expect(documents).toMatchObject([{ name }])
})

// Merging each copy into all before it would take many minutes.
test('only the first copies of one document are merged', async () => {
  const copies = Array.from({ length: 50_000 }, (_, i) => ({
    id: 'puzzle/a',
    version: 1,
    marks: { [`m${i}`]: 1 },
  }))
  const { documents, causes } = await imported(backupOf(2, { documents: copies }))
  expect(Object.keys((documents[0] as any).marks)).toHaveLength(10)
  expect([causes.length, causes[0]]).toEqual([49_990, expect.stringMatching(/^#11 a: .*10 copies/)])
})

test('the exact repeats that version 1 wrote do not count as copies', async () => {
  const playing = Array(50).fill({ mode: 'a', record: result.record })
  const { documents, causes } = await imported(backupOf(1, { games: [], playing }))
  expect([documents.length, causes]).toEqual([1, []])
})

test('any value in any field gives valid documents, or a cause', async () => {
  const value = fc.oneof(fc.jsonValue(), fc.constant(unprintable))
  const changed = (fields, ...more) =>
    fc
      .dictionary(fc.constantFrom(...Object.keys(fields), ...more), value, { maxKeys: 2 })
      .map((changes) => ({ ...fields, ...changes }))
  const flags = ['mode', 'name', 'day', 'late', 'deleted', 'attempt', 'editedAt', 'secondsUsed']
  const list = fc.array(changed(result, ...flags), { maxLength: 3 })
  const documents = fc.tuple(
    changed(document),
    changed(document.branches[0]).map((branch) => ({ ...document, branches: [branch] })),
  )
  const old = {
    games: list,
    playing: list,
    bests: list,
    settings: value,
    progress: changed({}, 'puzzles', 'achievements'),
  }
  const backups = fc.oneof(
    fc.record(old).map((parts) => backupOf(1, parts)),
    documents.map((documents) => backupOf(2, { documents })),
  )
  const property = fc.asyncProperty(backups, async (text) => {
    const { documents, causes } = await imported(text)
    expect(documents.filter((each) => !checkDocument(each).ok)).toEqual([])
    expect(causes.join('')).not.toMatch(/\p{Cc}/u)
  })
  await fc.assert(property, { seed: 1, numRuns: 500 })
})
