import { createGame, expire, presets } from '@lines/core'
import { expect, test } from 'vitest'
import { en } from '../locales/en.js'
import { createOffer } from '../model/offer.js'
import { challengeVerdict, compare, formOf, nextSteps, reasonOf } from './verdict.js'

const offer = createOffer({})
const form = { games: 5, best: 100, average: 40 }

test('an ending says why the game ended', () => {
  const reason = (outcome, board = ['red']) =>
    reasonOf({ outcome, board, rules: { seconds: 60 } }, en)
  expect([reason('full'), reason('turns'), reason('time'), reason('stuck', [null])]).toEqual([
    'The board is full',
    'Out of moves',
    'Time is up',
    'The board is clear!',
  ])
})

test('a game with no clock never ends because time is up', () => {
  expect(reasonOf(expire(createGame()).position, en)).toBe('Game over')
})

test('a timed game that is given up ends for what stopped it, and not for time', () => {
  const rules = { map: '.x./xxx/...', lineLength: 3, spawn: 0, hammers: 1, seconds: 60 }
  const reason = (board) => reasonOf(expire(createGame({ rules, board })).position, en)
  expect(['r.g/.../rgb', 'r.g/.../...', 'r../.../r..'].map(reason)).toEqual([
    'The board is full',
    'No ball can move',
    'Too few balls left',
  ])
})

test('the end of a challenge says how it went', () => {
  expect([38, 40, 41].map((score) => challengeVerdict(score, 40, en))).toEqual([
    '2 short of 40',
    'A tie',
    'You beat it!',
  ])
})

test('a score is compared with the best and the average, and a first one with nothing', () => {
  expect([101, 100, 41, 40].map((score) => compare(score, form, en))).toEqual([
    '1 point more than your old best.',
    'That equals your best.',
    'Above your average of 40. Your best is 100.',
    'Your average is 40, and your best 100.',
  ])
  expect(compare(5, { games: 0, best: 0, average: 0 }, en)).toBe(en.compared.first)
})

test('a game of 0 points counts in the average, and a deleted one does not', () => {
  const result = (documentId, score, deleted) => ({
    ...{ documentId, score, deleted },
    ...{ mode: 'standard', rules: 'standard' },
  })
  const results = [result('a', 0), result('b', 30), result('c', 90, true), result('this', 70)]
  const mode = { path: 'standard', name: 'standard', rules: presets.standard }
  expect(formOf(mode, results, 'this')).toEqual({ games: 2, best: 30, average: 15 })
})

test.each([
  ['someone who has never scored', { score: 0, form: { games: 0, best: 0 } }, 'lesson'],
  ['a new best', { score: 101 }, 'share'],
  ['a board that filled up early', { score: 10 }, 'review'],
  ['a usual game', { score: 50 }, 'again'],
  ['a past day', { score: 50, mode: { day: '2026-01-01' }, waiting: 'today' }, 'today'],
  ['a challenge that was lost', { score: 50, mode: { target: 60 } }, 'again'],
])('the best next step for %s', (_, { score, ...ended }, step) => {
  const position = { score, outcome: 'full' }
  expect(nextSteps({ mode: {}, form, offer, position, ...ended })[0]).toBe(step)
})

test('a Daily leads with sharing, even at 0 points, and never offers another try', () => {
  const stepsAfter = (score, more?) =>
    nextSteps({ mode: { day: '2027-01-01' }, form, offer, position: { score }, ...more })
  expect(stepsAfter(50, { waiting: 'puzzle' })).toEqual(['share', 'puzzle', 'review'])
  expect(stepsAfter(50)).toEqual(['share', 'journey', 'review'])
  expect(stepsAfter(0, { form: { games: 0, best: 0 } })).toEqual(['share', 'lesson', 'review'])
})

test('no step leads to a part that the host left out', () => {
  const plain = createOffer({ features: { coach: false, lesson: false } })
  const position = { score: 0, outcome: 'full' }
  expect(nextSteps({ mode: {}, position, form: { games: 0, best: 0 }, offer: plain })).toEqual([
    'again',
  ])
})
