import { createGame } from '@lines/core'
import { expect, test } from 'vitest'
import { counts } from './counting.js'

const dealt = createGame({ seed: 1 })
const setUp = createGame({ rules: { width: 3, height: 3, lineLength: 3 }, board: 'r../.../...' })

test.each([
  ['always', dealt, 0, true],
  ['always', dealt, 5, true],
  ['always', setUp, 0, false],
  ['first-try', dealt, 0, true],
  ['first-try', dealt, 5, false],
  ['never', dealt, 0, false],
])('ranking %s, case %#', (ranks, game, attempt, expected) => {
  expect(counts({ ranks }, game, attempt)).toBe(expected)
})
