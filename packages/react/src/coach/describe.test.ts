import { colors, PASS, presets } from '@lines/core'
import { expect, test } from 'vitest'
import boardEn from '../locales/en.js'
import { languages } from '../../test/languages.js'
import { describeHint, describeMove } from './describe.js'
import en from './locales/en.js'

const translated = Object.fromEntries(languages.map(([tag, { coach }]) => [tag, coach]))
const { de, es, fr, pt, ru, vi, zh } = translated

const played = { from: 0, to: 1 }
const best = { from: 2, to: 3 }
const builds = { type: 'builds', cells: [3, 4, 5], color: 'red', missing: 2 }
const seals = { type: 'seals', cells: [9] }
const five = { move: { from: 4, to: 5 }, cells: [1, 2, 3, 4, 5], color: 'blue', points: 5 }
const six = { ...five, cells: [0, ...five.cells], points: 12 }
const plain = { played, best, reasons: [], bestReasons: [], cost: { unit: 'danger' } }

test.each([
  [best, [seals, builds], 'Makes three reds, with two to go.', builds.cells],
  [best, [seals], 'This builds nothing yet, but no move looks better.', []],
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
  [{ verdict: 'best', reasons: [builds] }, {}, 'good: You made three reds, with two to go.'],
  [{ verdict: 'good' }, {}, 'good: You played a1-b1. That is about as good as the coach’s c1-d1.'],
  [
    { verdict: 'good', missed: five },
    {},
    'good: You played a1-b1. e1-f1 would have cleared five blues for 5 points.',
  ],
  [
    { verdict: 'slip', cause: 'points', cleared: five, bestFollowUp: six, gain: builds },
    {},
    'bad: You cleared five blues for 5 points. good: c1-d1 would have set up six blues: then e1-f1 scores 12 points.',
  ],
  [
    {
      verdict: 'slip',
      cause: 'clears',
      missed: five,
      harm: seals,
      bestReasons: [{ type: 'clears' }],
    },
    {},
    'bad: You played a1-b1. good: c1-d1 would have cleared five blues for 5 points.',
  ],
  [
    { verdict: 'slip', cause: 'odds', odds: { played: 0.2, best: 0.71 }, gain: builds },
    {},
    'bad: You played a1-b1. good: After c1-d1, the chance of a clear next turn is 71%, against 20% after yours.',
  ],
  [
    { verdict: 'slip', harm: seals, gain: builds },
    {},
    'bad: You walled in one cell. good: c1-d1 would have made three reds, with two to go.',
  ],
  [{ verdict: 'blunder' }, {}, 'bad: You played a1-b1. good: The coach finds c1-d1 safer.'],
  [
    { verdict: 'slip', cost: { unit: 'points' } },
    { turnLimit: 9 },
    'bad: You played a1-b1. good: The coach finds c1-d1 better.',
  ],
])('reviewed move %# is put into words', (reviewed, rules, expected) => {
  const remarks = describeMove({ ...plain, ...reviewed }, { ...presets.standard, ...rules })
  expect(remarks.map(({ tone, text }) => `${tone}: ${text}`).join(' ')).toBe(expected)
})

test.each(Object.entries({ en, ...translated }))('in %s, no two reasons read alike', (_, words) => {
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

test('a hint that sets up a clear says so, before any start', () => {
  expect(describeHint({ move: best, reasons: [builds], followUp: six })).toMatchObject({
    text: 'Sets up six blues, to clear next turn.',
    cells: six.cells,
  })
})

test('a host’s own sentences are not mixed with English ones', () => {
  const own = { youPlayed: () => 'Du.', wouldHave: () => 'Besser.' }
  const reviewed = { ...plain, verdict: 'slip', cause: 'setUp', bestFollowUp: six, gain: builds }
  expect(describeMove(reviewed, presets.standard, own).map(({ text }) => text)).toEqual([
    'Du.',
    'Besser.',
  ])
})

const clearing = (count, color = 'red') => ({ type: 'clears', cells: Array(count).fill(0), color })
const hintText = (reason, words) => describeHint({ move: best, reasons: [reason] }, words).text
const passText = (words) => describeHint({ move: PASS, reasons: [] }, words).text

test.each([
  ['cherry', 5, 'five cherries'],
  ['cherry', 1, 'one cherry'],
  ['lemon', 5, 'five lemons'],
  ['key', 5, 'five keys'],
  ['peach', 5, 'five peaches'],
  ['tomato', 5, 'five tomatoes'],
  ['grapes', 5, 'five grapes'],
  ['🍒', 5, 'five 🍒'],
])('the name %s, %i times, is %s', (red, count, things) => {
  expect(hintText(clearing(count), { red })).toBe(`Clears ${things}.`)
})

test.each([
  ['cherry', en, 'Clears five cherries.'],
  ['Kirsche', de, 'Entfernt 5 Kugeln „Kirsche“.'],
  ['cereza', es, 'Elimina 5 bolas «cereza».'],
  ['cerise', fr, 'Élimine 5 billes «\u00a0cerise\u00a0».'],
  ['cereja', pt, 'Elimina 5 bolas “cereja”.'],
  ['вишня', ru, 'Убирает 5 шаров «вишня».'],
  ['anh đào', vi, 'Nước này ăn 5 bóng anh đào.'],
  ['樱桃', zh, '这一步消除 5 个樱桃球。'],
])('the name %s reaches every sentence, and countBalls comes before it', (red, words, hint) => {
  const reason = clearing(5)
  const reviewed = { ...plain, verdict: 'slip', harm: reason, gain: reason }
  const sentences = (messages) => [
    hintText(reason, messages),
    ...describeMove(reviewed, presets.standard, messages).map(({ text }) => text),
  ]
  const thrice = (part) => Array(3).fill(expect.stringContaining(part))
  const named = { ...words, red }
  expect(hintText(reason, named)).toBe(hint)
  expect(sentences(named)).toEqual(thrice(red.slice(0, -1)))
  const countBalls = (count, color) => (color === 'red' ? `${count} ♥` : undefined)
  expect(sentences({ ...named, countBalls })).toEqual(thrice(' 5 ♥'))
  const blues = clearing(5, 'blue')
  expect(hintText(blues, { ...named, countBalls })).toBe(hintText(blues, words))
})

test.each([
  ['en', en, boardEn],
  ...languages.map(([tag, words]) => [tag, words.coach, words.default]),
])("in %s, the board's words change none of the coach's sentences", (_, words, board) => {
  expect(Object.keys(words).filter((key) => key in board)).toEqual(['pass'])
  const merged = { ...board, ...words }
  expect(passText(merged)).toBe(words.pass)
  for (const color of colors)
    for (const reason of [1, 2, 5].map((count) => clearing(count, color)))
      expect(hintText(reason, merged)).toBe(words.does(reason))
})
