import { createGame, encodeGame, legalMoves, makeMove } from '@lines/core'
import { puzzles } from '@lines/puzzles'
import { expect, test } from 'vitest'
import { accuracyOf, chapterFor, commonestIn, movesToReview, trendOf } from './accuracy.js'

test('accuracy is the share of moves that were no mistake', () => {
  expect(accuracyOf({ moves: 20, mistakes: { setUp: 4, other: 1 } })).toBe(75)
})

test('the commonest mistake is counted over games, and is one that has a name', () => {
  const games = [
    { clears: 3, seals: 2, other: 9 },
    { seals: 2, laterKind: 9 },
  ]
  expect(commonestIn(games.map((mistakes) => ({ mistakes })))).toBe('seals')
  expect(commonestIn([{ mistakes: { other: 1 } }])).toBeUndefined()
})

test.each([
  [[60], undefined],
  [[60, 64, 99, 70, 74], { way: 'rising', from: 62, to: 72 }],
  [[70, 68], { way: 'level', from: 70, to: 68 }],
  [[70, 60], { way: 'falling', from: 70, to: 60 }],
])('the trend of %j', (accuracies, trend) => {
  expect(trendOf(accuracies)).toEqual(trend)
})

test('each kind of mistake has a chapter that exists', () => {
  expect(puzzles.map(({ chapter }) => chapter)).toEqual(
    expect.arrayContaining(Object.values(chapterFor)),
  )
})

test('a review is whole without the turns of tools', () => {
  const start = createGame({ rules: { hammers: 1 }, seed: 1 })
  const [move] = legalMoves(start.position)
  const game = makeMove(makeMove(start, move), { from: move.to, to: move.to, tool: 'hammer' })
  expect(movesToReview({ rules: 'standard hammers=1', record: encodeGame(game), turns: 2 })).toBe(1)
})
