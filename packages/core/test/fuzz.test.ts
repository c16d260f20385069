import * as core from '@lines/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { checksum } from '../src/record/checksum.js'
import { randomGame } from 'lines-testing/games'

const game = randomGame(
  { rules: { width: 5, height: 3, lineLength: 3 }, seed: 'fuzz', board: 'r..../...../....g' },
  3,
)
const { rules } = game.start
const newRules = {
  goal: { clear: 'red' },
  turnLimit: 9,
  seconds: 60,
  passing: true,
  shape: 'blocks',
}
const format2 = core.expire(
  core.makeMove(randomGame({ ...game.start, rules: { ...rules, ...newRules } }, 1), core.PASS),
)
const parsers = {
  parseGame: core.parseGame,
  decodeGame: core.decodeGame,
  parseRules: core.parseRules,
  parseCell: (text) => core.parseCell(rules, text),
  parseMove: (text) => core.parseMove(rules, text),
  seed: (seed) => core.checkOptions({ seed }),
  board: (board) => core.checkOptions({ rules, board }),
}

const scrap = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 3 }),
  fc.constantFrom(
    ...'\n :=,-/#_09az\u001b',
    '',
    'moves',
    'lines 1',
    'lines 2',
    'pass',
    'expired',
    'goal=',
    '__proto__',
    '9'.repeat(400),
  ),
)
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), scrap), { minLength: 1, maxLength: 4 })
const edit = (text, [at, length, insert]) =>
  text.slice(0, at % (text.length + 1)) + insert + text.slice((at % (text.length + 1)) + length)
const samples = fc.constantFrom(
  core.formatGame(game),
  core.encodeGame(game),
  core.formatRules(rules),
  core.formatGame(format2),
  core.encodeGame(format2),
  core.formatRules(format2.start.rules),
  'pass',
  game.start.board,
  'a1-c3',
  '',
)

function expectAnswer(result) {
  if (result.ok !== true)
    expect(result).toMatchObject({
      ok: false,
      code: expect.any(String),
      message: expect.stringMatching(/^\P{Cc}{10,400}$/u),
    })
}

test.each(Object.entries(parsers))(
  '%s answers mangled text with a result and a clean message',
  (_, parse) => {
    fc.assert(
      fc.property(samples, edits, (text, edits) => expectAnswer(parse(edits.reduce(edit, text)))),
      { seed: 1, numRuns: 3000 },
    )
  },
)

test('decodeGame answers a mangled word that has a right checksum', () => {
  const bodyEdits = fc.array(
    fc.tuple(fc.nat(), fc.nat(2), fc.stringMatching(/^(_{300}|[\w-]{0,3})$/)),
    { maxLength: 3 },
  )
  const property = fc.property(
    fc.constantFrom(game, format2).map(core.encodeGame),
    bodyEdits,
    (word, edits) => {
      const body = word.slice(0, 3) + edits.reduce(edit, word.slice(3, -7))
      expectAnswer(core.decodeGame(body + checksum(body)))
    },
  )
  fc.assert(property, { seed: 1, numRuns: 3000 })
})

const anything = fc.anything({ withBigInt: true, withNullPrototype: true, withMap: true })

test('every parser answers any value, with any options', () => {
  const property = fc.property(anything, anything, (value, options) => {
    for (const parse of Object.values(parsers)) expectAnswer(parse(value, options))
    expectAnswer(core.parseGame(core.formatGame(game), options))
    expectAnswer(core.verifyGame(value, game.start))
    if (typeof value !== 'string') expect([...core.splitMoves(value)]).toEqual([])
  })
  fc.assert(property, {
    seed: 1,
    numRuns: 500,
    examples: [
      [null, null],
      [Symbol(), undefined],
    ],
  })
})

test('a value that is no move is refused, is never a pass, and leaves plain data', () => {
  const passing = core.createGame({ rules: { passing: true } })
  const noCell = anything.filter((value) => !Number.isFinite(value))
  const noMove = fc.oneof(anything, fc.record({ from: noCell, to: fc.constantFrom(-1, 0) }))
  const property = fc.property(noMove, (value) => {
    expect(core.play(passing.position, value)).toEqual({
      ok: false,
      code: 'off-board',
      message: 'A move must be { from, to }, each a cell’s number.',
    })
    const refused = core.makeMove(passing, value)
    expect(refused).toMatchObject({ moves: [], refusal: { code: 'off-board' } })
    expect(JSON.parse(JSON.stringify(refused))).toEqual(refused)
  })
  fc.assert(property, { seed: 1, numRuns: 300, examples: [[null], [undefined], ['a1-c3']] })
})

test('checkOptions answers any value', () => {
  const field = fc.constantFrom('preset', ...Object.keys(format2.start.rules))
  const options = fc.oneof(
    anything,
    fc.record(
      { rules: fc.dictionary(field, anything), seed: anything, board: anything },
      { requiredKeys: [] },
    ),
  )
  fc.assert(
    fc.property(options, (input) => expectAnswer(core.checkOptions(input))),
    { seed: 1, numRuns: 2000 },
  )
})

// A parser that backtracked would need hours for these.
test.each([' ', '\n', '1', 'a1', 'a1 ', ',', '=', 'L1-', 'lines 1\n', '\u00a0'])(
  'no parser hangs on a megabyte of %j',
  (unit) => {
    const run = unit.repeat(1e6 / unit.length)
    for (const start of [
      'a1',
      'lines 1\nrules: standard\nseed: 1\nmoves: a',
      'lines 1\nseed: 1\nmoves:\nrules: ',
    ])
      for (const parse of Object.values(parsers))
        expect(parse(`${start}${run}\u0000!`).ok).toBe(false)
  },
)

// Each of these took time in the square of its length, which is many minutes at this size.
test('a seed of combining marks is refused before they are sorted', () => {
  const seed = 'a' + '\u0301\u0316'.repeat(2e6)
  const record = `lines 1\nrules: classic\nseed: ${seed}\nmoves:`
  expect(core.checkOptions({ seed }).code).toBe('bad-seed')
  expect(core.verifyGame(record, { rules: 'classic', seed: 1 }).code).toBe('bad-seed')
})

test('long rules are not searched again for each remark that says "pass"', () => {
  const record = `lines 1\nrules: ${'passing '.repeat(3e5)}\nseed: 1\nmoves:\n\n`
  expect(core.parseGame(record + 'pass\n'.repeat(3e5)).code).toBe('bad-rules')
})

test('a seed is measured in its normal form', () => {
  const seedOf = (seed) => core.checkOptions({ seed }).options?.seed
  // No character comes apart into more code points than this one.
  const apart = '\u1f82'.normalize('NFD')
  expect(seedOf(apart.repeat(100))).toBe('\u1f82'.repeat(100))
  expect(seedOf(apart.repeat(101))).toBeUndefined()
  expect(seedOf(`a${' '.repeat(5000)}b`)).toBe('a b')
})
