import { expect, test } from 'vitest'
import { scoreToBeat } from './scoreToBeat.js'

const toBeat = ({ ranks = 'always', target, score, counted = true, rival = 0, best = 0 }) =>
  scoreToBeat({ mode: { ranks, target }, position: { score }, counted, rival, best })

test('a game must pass the best, not equal it, and then is the score to beat', () => {
  expect(toBeat({ score: 20, rival: 20 })).toEqual({ value: 20, ahead: false })
  expect(toBeat({ score: 25, rival: 20 })).toEqual({ value: 25, ahead: true })
})

test('a first score is no new best', () => {
  expect(toBeat({ score: 5 })).toEqual({ value: 5, ahead: false })
})

test('a second try at the Daily beats nothing and raises no best', () => {
  expect(toBeat({ ranks: 'first-try', counted: false, score: 50, best: 50, rival: 20 })).toEqual({
    value: 20,
    ahead: false,
  })
})

test('a challenge is against its target alone, even from a set-up board', () => {
  const challenge = { target: 10, counted: false, rival: 99, best: 99 }
  expect(toBeat({ ...challenge, score: 10 })).toEqual({ value: 10, ahead: false })
  expect(toBeat({ ...challenge, score: 15 })).toEqual({ value: 10, ahead: true })
})
