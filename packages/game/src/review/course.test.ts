import { createGame, makeMove } from '@lines/core'
import { expect, test } from 'vitest'
import { courseOf } from './course.js'

test('the chart counts the stones left, and keeps each move at its turn past a tool’s', () => {
  const rules = { map: 'ss.../...../.....', hammers: 1, spawn: 0, goal: { clear: 'stones' } }
  const game = [
    { from: 10, to: 5 },
    { from: 0, to: 0, tool: 'hammer' },
    { from: 5, to: 10 },
  ].reduce(makeMove, createGame({ rules, board: '...rr/...rr/r....' }))
  expect(courseOf(game, [{ turn: 1 }, { turn: 3 }])).toEqual({
    measure: 'stones',
    heights: new Map([
      [1, 100],
      [3, 50],
    ]),
  })
})
