import { presets } from '@lines/core'
import { expect, test } from 'vitest'
import { linesIn } from './lines.js'

const cellsOf = (rules, group) => linesIn(rules, group).map(({ cells }) => cells)

test('a long line is one line, from end to end', () => {
  expect(linesIn(presets.classic, [32, 8, 16, 24, 40, 48])).toEqual([
    { cells: [8, 16, 24, 32, 40, 48], isDiagonal: true },
  ])
})

test('a cross is two, and no line runs on over the edge', () => {
  expect(cellsOf(presets.standard, [3, 4, 5, 6, 7, 15, 23, 31, 39, 8])).toEqual([
    [3, 4, 5, 6, 7],
    [7, 15, 23, 31, 39],
  ])
})

test('a straight block is no line', () => {
  expect(cellsOf({ ...presets.standard, shape: 'blocks' }, [0, 1, 2, 3, 4])).toEqual([])
})
