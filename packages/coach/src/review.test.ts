import { bestMove, explain, review } from '@lines/coach'
import { createGame, makeMove, seek } from '@lines/core'
import { expect, test } from 'vitest'
import { move, randomGame } from 'lines-testing/games'

const nearlyFull = 'gborpcgb/or.cgb.r/pcgb..pc/rrrr..rb/obpcg.og/pcgb..pc/gborpcgb/orpcgbor'
const reviewOf = (options, text) => {
  const game = createGame(options)
  return [...review(makeMove(game, move(game.start.rules, text)))][0]
}

test.each(['standard', 'lines98', { width: 5, height: 5, lineLength: 4 }])(
  'under %j, its own moves are all best',
  (rules) => {
    let game = createGame({ rules, seed: 'own' })
    while (!game.position.over && game.position.turn < 40)
      game = makeMove(game, bestMove(game.position))
    expect(new Set([...review(game)].map(({ verdict, loss }) => `${verdict} ${loss}`))).toEqual(
      new Set(['best 0']),
    )
  },
)

test.each(['f2-f3', 'g6-f6', 'e5-f5', 'b2-c2', 'd3-e4'])(
  'passing up a line on a nearly full board, by %s, is a blunder',
  (text) => {
    expect(reviewOf({ seed: 1, board: nearlyFull }, text)).toMatchObject({
      turn: 1,
      verdict: 'blunder',
      best: { to: 28 },
    })
  },
)

test('the luck that followed a move does not change its review', () => {
  const reviews = [1, 2, 3].map((seed) =>
    reviewOf({ rules: { preview: 'none' }, seed, board: nearlyFull }, 'f2-f3'),
  )
  expect(reviews.slice(1)).toEqual([reviews[0], reviews[0]])
})

test('the danger index rises as a random player fills the board', () => {
  const game = randomGame({ seed: 'rise' })
  const dangers = [...review(game)].map(({ danger }) => danger)
  expect(dangers).toHaveLength(game.position.turn)
  expect(dangers[0]).toBeLessThan(40)
  expect(dangers.at(-1)).toBe(100)
})

test('undone moves are left out', () => {
  expect([...review(seek(randomGame({ seed: 1 }), 3))].map(({ turn }) => turn)).toEqual([1, 2, 3])
})

test('a review carries the reasons of both moves, and can start from any move', () => {
  const game = randomGame({ rules: 'lines98', seed: 1 }, 8)
  const moves = [...review(game)]
  for (const { turn, played, best, reasons, bestReasons } of moves) {
    const { position } = seek(game, turn - 1)
    expect([reasons, bestReasons]).toEqual([explain(position, played), explain(position, best)])
  }
  for (const from of [1, 5, 8, 9, 100])
    expect([...review(game, { from })]).toEqual(moves.slice(from - 1))
})

test('a review says what a move did wrong and what the coach’s does well, and neither of its own', () => {
  const options = { rules: { width: 5, height: 4 }, seed: 1, board: 'rrrr./...../bb.../g...r' }
  expect(reviewOf(options, 'a4-e3')).toMatchObject({
    harm: { type: 'blocks', color: 'blue', cells: [10, 11] },
    gain: { type: 'clears', color: 'red', cells: [0, 1, 2, 3, 4] },
  })
  const { verdict, harm, gain } = reviewOf(options, 'e4-e1')
  expect([verdict, harm, gain]).toEqual(['best', undefined, undefined])
})

test.each([0, -1, 1.5, NaN])('a review cannot start from move %d', (from) => {
  expect(() => [...review(randomGame({ seed: 1 }, 2), { from })]).toThrow(/counted from 1/)
})
