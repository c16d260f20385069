import { expect, test } from 'vitest'
import { en } from '../words/en.js'
import { en as pages } from '../words/pages/en.js'
import { challengeVerdict, scoreToBeat } from './scoreToBeat.js'

const toBeat = ({
  ranks = 'always',
  target,
  score,
  over = false,
  counted = true,
  rival = 0,
  best = 0,
}) => scoreToBeat({ mode: { ranks, target }, position: { score, over }, counted, rival, best })

test('a game must pass the best, not equal it, and then is the score to beat', () => {
  expect(toBeat({ score: 20, rival: 20 })).toEqual({ value: 20, ahead: false })
  expect(toBeat({ score: 25, rival: 20 })).toEqual({ value: 25, ahead: true })
})

test('a first game is ahead only at its end, and only with a score', () => {
  expect(toBeat({ score: 5 }).ahead).toBe(false)
  expect(toBeat({ score: 5, over: true }).ahead).toBe(true)
  expect(toBeat({ score: 0, over: true }).ahead).toBe(false)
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

test('the end of a challenge says how it went', () => {
  expect([38, 40, 41].map((score) => challengeVerdict(score, 40, { ...en, ...pages }))).toEqual([
    '2 short of 40',
    'A tie',
    'You beat it!',
  ])
})
