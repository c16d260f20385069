import { solve } from '@lines/coach'
import { createGame, formatMove, makeMove } from '@lines/core'
import { expect, test } from 'vitest'
import { move } from 'lines-testing/games'
import { adviseOn } from './advice.js'
import { ideaOf } from './idea.js'

const start = createGame({
  rules: { width: 4, height: 3, lineLength: 4, spawn: 0, goal: { clear: 'board' }, turnLimit: 2 },
  board: 'rr../..../r..r',
})
const { rules } = start.position
const movesOf = (text) =>
  text
    .split(' ')
    .filter(Boolean)
    .map((each) => move(rules, each))

test.each([
  ['', 'a3-c1'],
  ['a3-c1', 'd3-d1'],
  ['d3-c1', 'a3-d1'],
  ['a1-a2', 'back 1'],
  ['a1-a2 a2-a1', 'back 2'],
  ['d3-c1 a3-b3', 'back 1'],
])('after "%s" the advice is %s', async (played, expected) => {
  const advice = await adviseOn(
    movesOf(played).reduce(makeMove, start),
    movesOf('a3-c1 d3-d1'),
    solve,
  )
  expect(advice.moves ? formatMove(rules, advice.moves[0]) : `back ${advice.back}`).toBe(expected)
})

test('there is no advice if the coach gives no answer', async () => {
  const game = movesOf('a1-a2').reduce(makeMove, start)
  expect(await adviseOn(game, movesOf('a3-c1 d3-d1'), async () => undefined)).toBeUndefined()
})

test('another tool on the same cell is not the known solution, which may clear nothing', async () => {
  const game = createGame({ rules: { ...rules, hammers: 1, bombs: 1 }, board: 'r.../r.../...r' })
  const known = movesOf('bomb-a1 hammer-d3')
  expect(await adviseOn(makeMove(game, movesOf('hammer-a1')[0]), known, solve)).toEqual({ back: 1 })
  expect(ideaOf(game.position, known).name).toBe('tool')
})
