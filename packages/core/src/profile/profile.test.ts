import { encodeGame, formatRules, seek } from '@lines/core'
import {
  checkDocument,
  checkDocuments,
  documentLimits,
  goesOnFrom,
  mergeDocument,
  tipsOf,
} from '@lines/core/profile'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { deepFreeze, endless, randomGame } from 'lines-testing/games'

const played = randomGame({ seed: 1 })
const RESULT = { longest: 5, assisted: false }

function branch(writes, turn, more = {}, from = played) {
  const game = seek(from, turn)
  const { score, over } = game.position
  const times = { secondsUsed: 0, playedAt: 0, editedAt: 0 }
  return { writes, record: encodeGame(game), turn, score, over, state: 'open', ...times, ...more }
}

function game(branches, more = {}) {
  const start = { mode: '', rules: 'standard', seed: '1' }
  const details = { ranked: true, hinted: false, best: 0, name: '', namedAt: 0 }
  return { id: 'game/a', version: 1, ...start, ...details, branches, ...more }
}

const merge = (...copies) => copies.reduce(mergeDocument)
const turnsOf = (branches) => branches.map(({ turn }) => turn)

describe('two copies of a game', () => {
  test('the one that went on is kept, even if it undid and its clock is behind', () => {
    const earlier = game([branch({ a: 9 }, 9, { editedAt: 500 })])
    const undone = game([branch({ a: 9, b: 2 }, 7, { editedAt: 1 })])
    expect(merge(earlier, undone)).toEqual(undone)
    expect(merge(undone, earlier)).toBe(undone)
  })

  test('played on apart, both are kept, and the one played last comes first', () => {
    const here = game([branch({ a: 9 }, 9, { editedAt: 1 })])
    const there = game([branch({ a: 5, b: 1 }, 6, { editedAt: 2 })])
    expect(turnsOf(tipsOf(merge(here, there)))).toEqual([6, 9])
  })

  test('a result outlives an undo, and gives way to the next result', () => {
    const finished = game([branch({ a: 9 }, 9, { result: RESULT })])
    const reopened = merge(finished, game([branch({ a: 10 }, 8)]))
    expect(turnsOf(reopened.branches).sort()).toEqual([8, 9])
    expect(turnsOf(tipsOf(reopened))).toEqual([8])
    const again = game([branch({ a: 12 }, 10, { result: RESULT })])
    expect(merge(reopened, again)).toEqual(again)
  })

  test('the later name and the later deletion win, and the most time used', () => {
    const copy = (name, state, at, secondsUsed) =>
      game([branch({ a: 1 }, 1, { state, editedAt: at, secondsUsed })], { name, namedAt: at })
    expect(merge(copy('z', 'open', 1, 30), copy('a', 'deleted', 2, 5))).toEqual(
      copy('a', 'deleted', 2, 30),
    )
  })

  test('deleting it does not delete the moves that were made elsewhere', () => {
    const deleted = game([branch({ a: 1 }, 1, { state: 'deleted', editedAt: 9 })])
    const playedOn = game([branch({ a: 1, b: 1 }, 2)])
    expect(merge(deleted, playedOn)).toEqual(playedOn)
  })
})

test.each([
  ['best//standard', { score: 5 }, { score: 9 }, { score: 9 }],
  ['achievement/cross', { earnedAt: 5 }, { earnedAt: 9 }, { earnedAt: 5 }],
  ['setting/name', { value: 'z', editedAt: 1 }, { value: 'a', editedAt: 2 }, { value: 'a' }],
  [
    'puzzle/p',
    { marks: { a: 3, b: 1 } },
    { marks: { a: 2, c: 7 } },
    { marks: { a: 2, b: 1, c: 7 } },
  ],
])('%s merges', (id, a, b, expected) => {
  expect(merge({ id, version: 1, ...a }, { id, version: 1, ...b })).toMatchObject(expected)
})

test('an unknown kind or version is kept untouched', () => {
  for (const later of [
    { id: 'game/a', version: 2, anything: [1] },
    { id: 'medal/a', version: 1, anything: [1] },
  ]) {
    expect(checkDocument(later)).toEqual({ ok: true, document: later })
    expect(merge(later, { ...later })).toBe(later)
  }
  const newer = { id: 'game/a', version: 2 }
  expect(merge(game([branch({ a: 1 }, 1)]), newer)).toBe(newer)
  expect(() => merge(newer, { id: 'game/b', version: 2 })).toThrow('one id')
})

describe('merging is commutative, associative and idempotent', () => {
  // Few values, so that ties are common.
  const few = fc.nat(2)
  const any = fc.constantFrom
  const names = (keys) => fc.dictionary(any(...keys), few, { noNullPrototype: true })
  const branches = fc
    .record(
      {
        ...{ writes: names('abc'), turn: few, editedAt: few, playedAt: few, secondsUsed: few },
        ...{
          state: any('open', 'left', 'deleted'),
          result: any(RESULT, { ...RESULT, longest: 6 }),
        },
      },
      { requiredKeys: ['writes', 'turn'] },
    )
    .map(({ writes, turn, ...more }) => branch(writes, turn, more))
  const details = fc.record(
    {
      ...{
        mode: any('', 'daily', 'blitz'),
        seed: any('1', '1', '1', '2'),
        version: any(1, 1, 1, 2),
      },
      ...{ ranked: fc.boolean(), hinted: fc.boolean(), late: fc.boolean(), best: few },
      ...{ day: any('2027-01-01', '2027-01-02'), name: any('', 'x'), namedAt: few },
    },
    { requiredKeys: [] },
  )
  const of = (id, fields) => fc.record(fields).map((each) => ({ id, version: 1, ...each }))

  test.each(
    Object.entries({
      game: fc
        .tuple(fc.array(branches, { minLength: 1, maxLength: 3 }), details)
        .map(([list, more]) => merge(...list.map((each) => game([each], more)))),
      best: of('best//standard', { score: few }),
      puzzle: of('puzzle/p', { marks: names('abc') }),
      achievement: of('achievement/a', { earnedAt: few }),
      setting: of('setting/s', { value: fc.jsonValue({ maxDepth: 1 }), editedAt: few }),
      unknown: of('medal/m', { version: any(1, 2), value: fc.jsonValue({ maxDepth: 1 }) }),
    }),
  )('%s', (_, copies) => {
    const plain = copies.map((copy) => deepFreeze(JSON.parse(JSON.stringify(copy))))
    const property = fc.property(plain, plain, plain, (a, b, c) => {
      expect(merge(a, b)).toEqual(merge(b, a))
      expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)))
      expect(merge(a, structuredClone(a))).toBe(a)
      expect(merge(a, b, a, b)).toEqual(merge(a, b))
    })
    fc.assert(property, { seed: 1, numRuns: 400 })
  })
})

describe('checkDocument', () => {
  const good = branch({ a: 3 }, 3)
  const cyclic = { id: 'a', version: 1 }
  cyclic.self = cyclic

  test.each([
    [null, 'The document is null'],
    [undefined, 'not plain JSON'],
    [cyclic, 'not plain JSON'],
    [[], 'must be an object'],
    [{ version: 1 }, 'id is missing'],
    [{ id: 'a\0', version: 1 }, 'printable'],
    [{ id: 'a', version: '1' }, 'version is "1"'],
    [game([]), 'branches must be a list'],
    [game([good], { hintd: true }), '"hintd" is not a field of game'],
    [game([good], { day: '2027-02-31' }), 'game.day'],
    [game([{ ...good, writes: { a: -1 } }]), 'game.branches.0.writes."a" is -1'],
    [game([{ ...good, record: good.record.slice(0, -1) }]), 'cut short'],
    [game([{ ...good, score: 9999 }]), 'claims'],
    [game([{ ...good, turn: 4 }]), 'claims'],
    [game([good], { seed: '2' }), 'another seed'],
    [{ id: 'achievement/a', version: 1, earnedAt: 1e18 }, 'earnedAt'],
    [{ id: 'a', version: 1, deep: JSON.parse('['.repeat(1000) + ']'.repeat(1000)) }, '64 levels'],
    [{ id: 'a', version: 1, holes: Array(2 ** 32 - 1) }, 'over 2000000'],
    [{ id: 'a', version: 1, text: 'x'.repeat(documentLimits.length) }, 'over 2000000'],
  ])('refuses bad value %#, and names the cause', (value, cause) => {
    expect(checkDocument(value)).toMatchObject({ message: expect.stringContaining(cause) })
  })

  test('a turn before the end of the record passes, for those moves can be redone', () => {
    expect(checkDocument(game([{ ...branch({ a: 1 }, 9), turn: 0, score: 0 }])).ok).toBe(true)
  })

  test('the limit holds the longest record that is read, on the largest board, twice', () => {
    const long = randomGame({ rules: { ...endless, width: 26, height: 26 }, seed: 1 }, 100)
    const document = game([branch({ a: 1 }, 100, {}, long)], {
      rules: formatRules(long.start.rules),
    })
    expect(checkDocument(document).ok).toBe(true)
    const perMove = (encodeGame(long).length - encodeGame(seek(long, 0)).length) / 100
    expect(2 * 250_000 * perMove).toBeLessThan(documentLimits.length)
  })
})

describe('what a sender can cost', () => {
  const one = branch({}, 1)
  const apart = (count, from = 0, more = {}) =>
    Array.from({ length: count }, (_, i) => ({
      ...one,
      writes: { [`w${from + i}`]: 1 },
      editedAt: from + i,
      ...more,
    }))

  test('the tips are the branches that no other goes on from', () => {
    const writes = fc.dictionary(fc.constantFrom('a', 'b', 'c', 'constructor'), fc.nat(3))
    const property = fc.property(fc.array(writes, { maxLength: 8 }), (all) => {
      const branches = all.map((each) => ({ ...one, writes: each }))
      expect(tipsOf(game(branches))).toEqual(
        branches.filter(
          (tip) => !branches.some((other) => other !== tip && goesOnFrom(other, tip)),
        ),
      )
    })
    fc.assert(property, { seed: 1, numRuns: 500 })
  })

  test('ten times the branches are read ten times as often, and no more', () => {
    function readsOf(count) {
      let reads = 0
      const counted = (each) => new Proxy(each, { get: (to, key) => (reads++, to[key]) })
      const copy = (from) =>
        game(apart(count, from).map((each) => ({ ...each, writes: counted(each.writes) })))
      tipsOf(merge(copy(0), copy(count)))
      return reads
    }
    expect(readsOf(200)).toBeLessThanOrEqual(10 * readsOf(20))
  })

  test('a merge keeps the latest branches that the limits allow', () => {
    const merged = merge(game(apart(400)), game(apart(400, 400)))
    expect(merged.branches).toEqual(apart(500, 300))
    const long = { record: 'x'.repeat(900_000) }
    const kept = merge(game(apart(2, 0, long)), game(apart(2, 2, long))).branches
    expect(kept.map(({ editedAt }) => editedAt)).toEqual([2, 3])
  })

  test('a puzzle takes no marks beyond the limit', () => {
    const marked = (letter, time) => ({
      id: 'puzzle/a',
      version: 1,
      marks: { [letter.repeat(1.5e6)]: time },
    })
    expect(Object.values(merge(marked('a', 2), marked('b', 1)).marks)).toEqual([1])
  })

  test('too much to replay is refused unread, and a large board counts for more', () => {
    const junk = (length, rules) => game([{ ...one, record: 'x'.repeat(length) }], { rules })
    const codes = [
      junk(500_000, 'standard'),
      junk(500_001, 'standard'),
      junk(80_000, 'width=26 height=26'),
    ]
    expect(codes.map((each) => checkDocument(each).code)).toEqual([
      'bad-document',
      'too-large',
      'too-large',
    ])
    expect(checkDocument(codes[1], { replayLength: Infinity }).code).toBe('bad-document')
  })

  test('a record under other rules than its game claims is refused before a move is played', () => {
    const record = encodeGame({ ...seek(played, 1), moves: [{ from: 1, to: 1 }] })
    const document = game([{ ...one, record }])
    expect(checkDocument(document).message).toMatch(/^Move 1/)
    expect(checkDocument({ ...document, rules: 'classic' }).message).toMatch(/other rules/)
  })

  test('the documents of a push share the limits', () => {
    const good = game(apart(1))
    const replayLength = 2 * one.record.length
    expect(checkDocuments([good, good], { replayLength })).toEqual({
      ok: true,
      documents: [good, good],
    })
    expect(checkDocuments([good, good, good], { replayLength }).code).toBe('too-large')
  })

  test.each([
    [null, 'must be a list'],
    [Array(501), 'at most 500'],
    [Array(3).fill({ id: 'a', version: 1, text: 'x'.repeat(1.5e6) }), 'over 4000000'],
    [[game(apart(1)), null], 'Document 2 is refused. The document is null'],
    [[game(apart(1, 0, { score: 9 }))], 'Document 1 is refused. The record does not lead'],
  ])('bad push %# is refused with its cause', (values, cause) => {
    expect(checkDocuments(values).message).toContain(cause)
  })
})
