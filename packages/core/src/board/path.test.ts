import { findPath, freeCells, legalMoves, reachable } from '@lines/core'
import { expect, test } from 'vitest'
import { setUp } from 'lines-testing/games'

const { rules, board } = setUp({ width: 4, height: 3, lineLength: 3 }, [
  'r.g.', //
  'b.g.',
  'ob..',
])
const view = { rules, board }

test('a path lists every cell from the ball to its target', () => {
  expect(findPath(view, 0, 5)).toEqual([0, 1, 5])
})

test.each([
  ['through a wall', 0, 3],
  ['onto a ball', 0, 4],
  ['onto itself', 0, 0],
  ['from an empty cell', 1, 5],
  ['off the board', 2, 12],
])('there is no path %s', (_, from, to) => {
  expect(findPath(view, from, to)).toBeNull()
})

test('a ball reaches the regions that it touches, in board order', () => {
  expect(reachable(view, 0)).toEqual([1, 5])
  expect(reachable(view, 9)).toEqual([1, 3, 5, 7, 10, 11])
  expect([8, 1, 99].map((from) => reachable(view, from))).toEqual([[], [], []])
})

test('legal moves pair each ball with each cell that it reaches', () => {
  expect(legalMoves(view)).toHaveLength(2 + 6 + 2 + 6 + 6)
  expect(legalMoves(view)[0]).toEqual({ from: 0, to: 1 })
})

test('free cells are listed in board order', () => {
  expect(freeCells(view)).toEqual([1, 3, 5, 7, 10, 11])
})
