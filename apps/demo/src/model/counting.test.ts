import { createGame, encodeGame, seek } from '@lines/core'
import { expect, test } from 'vitest'
import { randomGame } from '../../../../packages/core/test/games.js'
import { counts } from './counting.js'

const daily = randomGame({ seed: 'daily 2027-05-05' })
const setUp = createGame({ rules: { width: 3, height: 3, lineLength: 3 }, board: 'r../.../...' })
const resultOf = (game, day = '2027-05-05') => ({ day, record: encodeGame(game) })

test.each([
  ['any game', 'always', daily, [resultOf(seek(daily, 3))], true],
  ['a set-up board', 'always', setUp, [], false],
  ['practice', 'never', daily, [], false],
  ['a day with no result', 'first-try', seek(daily, 3), [resultOf(daily, '2027-05-04')], true],
  ['the day’s result itself', 'first-try', daily, [resultOf(daily)], true],
  ['a second try', 'first-try', seek(daily, 3), [resultOf(daily)], false],
  ['a try after giving up', 'first-try', daily, [resultOf(seek(daily, 3))], false],
  ['the moves that were given up', 'first-try', seek(daily, 3), [resultOf(seek(daily, 3))], false],
])('%s, ranked %s', (_, ranks, game, results, expected) => {
  expect(counts({ ranks }, game, results)).toBe(expected)
})
