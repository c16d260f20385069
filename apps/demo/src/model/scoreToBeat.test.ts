import { expect, test } from 'vitest'
import { markOf } from './scoreToBeat.js'

const mark = ({
  kind = 'preset',
  target,
  score,
  over = false,
  counted = true,
  rival = 0,
  best = 0,
}) => markOf({ mode: { kind, target }, position: { score, over }, counted, rival, best })

test('a game must pass the best, not equal it, and then carries the mark', () => {
  expect(mark({ score: 20, rival: 20 })).toEqual({ value: 20, ahead: false })
  expect(mark({ score: 25, rival: 20 })).toEqual({ value: 25, ahead: true })
})

test('a first game is ahead only at its end, and only with a score', () => {
  expect(mark({ score: 5 }).ahead).toBe(false)
  expect(mark({ score: 5, over: true }).ahead).toBe(true)
  expect(mark({ score: 0, over: true }).ahead).toBe(false)
})

test('a second try at the Daily beats nothing and moves no mark', () => {
  expect(mark({ kind: 'daily', counted: false, score: 50, best: 50, rival: 20 })).toEqual({
    value: 20,
    ahead: false,
  })
})

test('a challenge is against its target alone, even from a set-up board', () => {
  const challenge = { kind: 'challenge', target: 10, counted: false, rival: 99, best: 99 }
  expect(mark({ ...challenge, score: 10 })).toEqual({ value: 10, ahead: false })
  expect(mark({ ...challenge, score: 15 })).toEqual({ value: 10, ahead: true })
})
