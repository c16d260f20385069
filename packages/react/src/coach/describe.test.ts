import { colors, PASS, presets } from '@lines/core'
import { expect, test } from 'vitest'
import { describeHint, describeMove } from './describe.js'
import en from './locales/en.js'
import ru from './locales/ru.js'
import vi from './locales/vi.js'
import zh from './locales/zh.js'

const played = { from: 0, to: 1 }
const best = { from: 2, to: 3 }
const builds = { type: 'builds', cells: [3, 4, 5], color: 'red', missing: 2 }
const seals = { type: 'seals', cells: [9] }

test.each([
  [best, [seals, builds], 'Makes three reds, with two to go.', builds.cells],
  [best, [seals], 'The coach likes this move best.', []],
  [PASS, [], 'The coach would pass.', []],
])('hint %# gives only a good reason', (move, reasons, text, cells) => {
  expect(describeHint({ move, reasons }, { does: undefined })).toEqual({
    move,
    text,
    cells,
    tone: 'good',
  })
})

test.each([
  [{ verdict: 'good', reasons: [builds] }, {}, 'good: You made three reds, with two to go.'],
  [
    { verdict: 'slip', harm: seals, gain: builds },
    {},
    'bad: You walled in one cell. good: c1-d1 would have made three reds, with two to go.',
  ],
  [{ verdict: 'blunder' }, {}, 'bad: You played a1-b1. good: The coach finds c1-d1 safer.'],
  [
    { verdict: 'slip' },
    { turnLimit: 9 },
    'bad: You played a1-b1. good: The coach finds c1-d1 better.',
  ],
])('reviewed move %# is put into words', (reviewed, rules, expected) => {
  const remarks = describeMove({ played, best, ...reviewed }, { ...presets.standard, ...rules })
  expect(remarks.map(({ tone, text }) => `${tone}: ${text}`).join(' ')).toBe(expected)
})

test.each(Object.entries({ en, ru, vi, zh }))('in %s, no two reasons read alike', (_, words) => {
  const reasons = [1, 2, 5].flatMap((count) => {
    const cells = Array(count).fill(0)
    return [
      ...['opens', 'seals'].map((type) => ({ type, cells })),
      ...['clears', 'builds', 'frees', 'breaks', 'blocks'].flatMap((type) =>
        colors.map((color) => ({ type, cells, color, missing: 1 })),
      ),
    ]
  })
  const sentences = reasons.flatMap((reason) => [
    words.does(reason),
    words.did(reason),
    words.wouldHave('a1-b1', reason),
  ])
  expect(new Set(sentences).size).toBe(sentences.length)
  expect(sentences.join()).not.toMatch(/undefined|NaN/)
})
