import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import * as core from '@lines/core'
import { expect, test } from 'vitest'
import { randomGame } from 'lines-testing/games'
import { hardRecords } from 'lines-testing/hostile'

const start = { rules: 'classic', seed: 'a' } as const
const game = randomGame(start)
const [record, code] = [core.formatGame(game), core.encodeGame(game)]

test('the hardest texts are read at the limit in a heap of 128 MB', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [
    ...['--max-old-space-size=128', '--conditions=@lines/source', '--import=tsx'],
    join(import.meta.dirname, 'readHardest.ts'),
  ])
  expect(stdout).toBe(`${hardRecords.length} bad-seed\n`)
}, 180_000)

test.each([
  [undefined, 5_000_000],
  [Infinity, 5_000_000],
  [10_000, 220_000],
  [100, 22_000],
])('with maxMoves %s, a text may have %i characters', (maxMoves, most) => {
  const readers = [
    [record, (text) => core.parseGame(text, { maxMoves })],
    [code, (text) => core.decodeGame(text, { maxMoves })],
    [code, (text) => core.verifyGame(text, { ...start, maxMoves })],
  ]
  for (const [text, read] of readers) {
    expect(read(text.padEnd(most)).ok).toBe(true)
    expect(read(text.padEnd(most + 1))).toEqual({
      ok: false,
      code: 'too-long',
      message: `The record has more than ${most} characters.`,
    })
  }
})

test('lines are limited too, and so are those whose breaks were lost', () => {
  const read = (text) => core.parseGame(text, { maxMoves: 100 })
  expect(read(record + '\n'.repeat(2195)).ok).toBe(true)
  for (const text of [record + '\n'.repeat(2196), `lines 1rules: classic${'seed:'.repeat(2200)}`])
    expect(read(text).message).toBe('The record has more than 2200 lines.')
})

test('a code that the search gives up on is still held to the limits and the expected game', () => {
  const hidden = `x${'L1-x'.repeat(1000)}. ${code}`
  expect(core.parseGame(hidden, { maxMoves: 3 }).code).toBe('too-long')
  expect(core.verifyGame(hidden, { ...start, seed: 'b' }).code).toBe('other-seed')
})

test.each([NaN, -1, 1.5, '10', null])(
  'maxMoves %j is refused, and turns no limit off',
  (maxMoves) => {
    for (const read of [core.parseGame, core.decodeGame])
      expect(read(code, { maxMoves })).toMatchObject({
        code: 'bad-options',
        message: expect.stringMatching(/^maxMoves is .*, but must be a whole number/),
      })
  },
)

test.each([
  ['rules', 'classic', core.parseRules],
  ['seed', 'a', (seed) => core.checkOptions({ seed })],
  [
    'board',
    'r../.../...',
    (board) => core.checkOptions({ rules: { width: 3, height: 3, lineLength: 3 }, board }),
  ],
])('%s may have 10,000 characters', (field, text, read) => {
  expect(read(text.padEnd(10_000)).ok).toBe(true)
  expect(read(text.padEnd(10_001))).toMatchObject({
    code: `bad-${field}`,
    message: `${field} has more than 10000 characters.`,
  })
})
