import { bestMove, review } from '@lines/coach'
import { createGame, expire, formatMove, legalMoves, makeMove, PASS, play } from '@lines/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anySeed } from 'lines-testing/arbitraries'
import { move, randomGame, setUp } from 'lines-testing/games'
import { playOut } from '../../test/players.js'

const small = { width: 6, height: 5 }
const twoLines = ['gggg..', '......', 'rrr.rr', '......', 'r....g']
const advice = (position) => formatMove(position.rules, bestMove(position))
const reviewOf = (rules, text) => {
  const game = createGame({ rules: { ...small, ...rules }, seed: 1, board: twoLines.join('/') })
  return [...review(makeMove(game, move(game.start.rules, text)))][0]
}

test('under any shape, it takes a score that one move can reach', () => {
  let winnable = 0
  fc.assert(
    fc.property(fc.constantFrom('lines', 'squares', 'blocks'), anySeed, (shape, seed) => {
      const rules = { ...small, shape, colorCount: 3, opening: 14, goal: { score: 5 } }
      const { position } = createGame({ rules, seed })
      const isWin = (move) => {
        const { events } = play(position, move)
        return events[1].type === 'clear' && events[1].points >= 5
      }
      if (!legalMoves(position).some(isWin)) return
      winnable++
      expect(isWin(bestMove(position))).toBe(true)
    }),
    { seed: 1, numRuns: 60 },
  )
  expect(winnable).toBeGreaterThan(10)
})

test('it plays for the goal’s colour, and for points on the last turn or second', () => {
  expect(advice(setUp({ ...small, goal: { clear: 'green' } }, twoLines))).toBe('f5-e1')
  expect(advice(setUp({ ...small, turnLimit: 1 }, twoLines))).toBe('a5-d3')
  expect(advice({ ...setUp({ ...small, seconds: 60 }, twoLines), secondsLeft: 1 })).toBe('a5-d3')
})

test.each([
  ['green', '.c.o../or...r/ccc.rp/..ob../.bo.bo/gg.ggg'],
  ['board', 'brrr.r/ggg.gb/.g.or./ooo.ob/.....b/.....b'],
])('where nothing spawns, it clears %s', (clear, board) => {
  const rules = { preset: 'classic', width: 6, height: 6, spawn: 0, goal: { clear } }
  expect(playOut(bestMove, { rules, seed: 1, board }, 12).outcome).toBe('goal')
})

test('it passes when every move would spoil the line that the preview finishes', () => {
  const rules = { width: 3, height: 3, lineLength: 3, spawn: 1, preview: 'cells', passing: true }
  const position = setUp({ ...rules, goal: { score: 5 } }, ['gg.', '...', '...'], ['g@c1'])
  expect(bestMove(position)).toEqual(PASS)
  expect(bestMove(setUp({ ...small, passing: true }, twoLines))).not.toEqual(PASS)
})

test('an expired game has no move, and can be reviewed', () => {
  const game = expire(randomGame({ rules: { seconds: 60 }, seed: 1 }, 3))
  expect(bestMove(game.position)).toBeNull()
  expect([...review(game)].map(({ turn }) => turn)).toEqual([1, 2, 3])
})

test('review judges by the goal, and a last move by its points alone', () => {
  expect(reviewOf({ goal: { clear: 'green' } }, 'a5-d3')).toMatchObject({
    verdict: 'blunder',
    loss: 100,
  })
  expect(reviewOf({ goal: { score: 5 } }, 'f5-e1').loss).toBe(0)
  expect(reviewOf({ turnLimit: 1 }, 'f5-e1')).toMatchObject({ verdict: 'good', danger: 0 })
  expect(reviewOf({ turnLimit: 1, passing: true }, 'pass')).toMatchObject({
    verdict: 'blunder',
    danger: 0,
  })
})

// The floors are nine tenths of what the coach reaches. A greedy player scores 195, 115 and 127.
test.each([
  [{ shape: 'squares', width: 7, height: 7 }, 423],
  [{ shape: 'blocks', width: 7, height: 7, lineLength: 6 }, 329],
  [{ preset: 'lines95', colorCount: 5, turnLimit: 30 }, 333],
])('under %j, three games score at least %i', (rules, floor) => {
  const scores = [1, 2, 3].map(
    (seed) => playOut(bestMove, { rules, seed: `test ${seed}` }, 80).score,
  )
  expect(scores.reduce((a, b) => a + b)).toBeGreaterThanOrEqual(floor)
})
