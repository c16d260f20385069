import {
  cellAt,
  coordsOf,
  formatCell,
  formatMove,
  formatRules,
  parseCell,
  parseMove,
  parseRules,
  splitMoves,
  presets,
} from '@lines/core'
import { expect, test } from 'vitest'

const rules = presets.levels

test('cells count from the top left', () => {
  expect([0, 9, 90, 99].map((cell) => formatCell(rules, cell))).toEqual(['a1', 'j1', 'a10', 'j10'])
  expect(parseCell(rules, ' J10 ')).toEqual({ ok: true, cell: 99 })
  expect(coordsOf(rules, cellAt(rules, 2, 7))).toEqual({ row: 2, column: 7 })
})

test('a place off the board is no cell, and does not wrap', () => {
  expect([cellAt(rules, 0, 10), cellAt(rules, 1, -1), cellAt(rules, 10, 0)]).toEqual([-1, -1, -1])
})

test.each(['a1-c3', 'A1C3', 'a1 c3', 'a1–c3', ' a1 - c3 '])('%j is a move', (text) => {
  expect(formatMove(rules, parseMove(rules, text).move)).toBe('a1-c3')
})

test.each([
  ['k1-a1', 'off-board', /k1.*a1 to j10/],
  ['a1-a0', 'off-board', /a0/],
  ['a1', 'bad-notation', /"a1".*a1-c3/],
  ['a1-c3-d4', 'bad-notation', /a1-c3-d4/],
])('%j is refused as %s', (text, code, message) => {
  expect(parseMove(rules, text)).toMatchObject({ code, message: expect.stringMatching(message) })
})

test('rules are written as the nearest preset and what differs', () => {
  const text = 'standard width=10 diagonals=true points=10,0,2'
  expect(formatRules(parseRules(text).rules)).toBe(text)
  expect(formatRules(parseRules('Classic COLORCOUNT=6 opening=3 points=5,6,1').rules)).toBe(
    'lines95',
  )
})

test.each(['width=12', ' WIDTH = 12', 'preset=standard width=12'])(
  'the rules %j change the standard ones',
  (text) => {
    expect(formatRules(parseRules(text).rules)).toBe('standard width=12')
  },
)

test.each([
  ['', /preset/],
  ['width=12 classic', /"classic"/],
  ['standard width', /"width".*width=10/],
  ['standard depth=3', /"depth"/],
  ['standard __proto__=3', /"__proto__"/],
  ['standard width=ten', /"ten"/],
  ['standard width=9 width=10', /width.*twice/],
  ['standard points=1,2', /three/],
])('the rules %j are refused', (text, message) => {
  expect(parseRules(text)).toMatchObject({
    code: 'bad-rules',
    message: expect.stringMatching(message),
  })
})

test.each([
  ['', []],
  ['a1-c3,B2B4; undo', ['a1-c3', 'B2B4', 'undo']],
  ['a1 c3 b2\t b4', ['a1 c3', 'b2\t b4']],
  ['a1  —  c3 b2 −\nb4', ['a1  —  c3', 'b2 −\nb4']],
  ['a1-c3-d4 a1', ['a1-c3-d4', 'a1']],
])('%j is split into %j', (text, words) => {
  expect([...splitMoves(text)]).toEqual(
    words.map((word) => ({ word, index: text.lastIndexOf(word) })),
  )
})
