import { expect, test } from 'vitest'
import { rowsOf } from './rows.js'

const top = (...scores) => scores.map((score, i) => ({ id: `game ${i}`, score }))
const shown = (rows) =>
  rows
    .map(({ rank, score, isCurrent }) => `${rank ?? '-'}:${score}${isCurrent ? '*' : ''}`)
    .join(' ')

test('the live game must pass a score to take its place', () => {
  expect(shown(rowsOf(top(30, 20, 10), 10, { id: 'live', score: 20 }))).toBe('1:30 2:20 3:20* 4:10')
})

test('with no score, or below the tenth, it has no rank', () => {
  expect(shown(rowsOf([], 10, { id: 'live', score: 0 }))).toBe('-:0*')
  expect(shown(rowsOf(top(...Array(10).fill(9)), 10, { id: 'live', score: 5 }))).toMatch(
    / 10:9 -:5\*$/,
  )
})

test('a game that has entered shows once, at its better score', () => {
  expect(shown(rowsOf(top(30, 20), 10, { id: 'game 1', score: 15 }))).toBe('1:30 2:20*')
  expect(shown(rowsOf(top(30, 20), 10, { id: 'game 1', score: 35 }))).toBe('1:35* 2:30')
})
