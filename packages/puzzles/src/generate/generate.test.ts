import { solve } from '@lines/coach'
import { createPosition, decodeGame, startsFrom } from '@lines/core'
import { expect, test } from 'vitest'
import { ideas } from './ideas.js'
import { difficultiesOf, generatePuzzle } from './index.js'
import { isNarrow } from './measures.js'
import { solveAll } from './search.js'
import { sketchOf } from './sketch.js'

const sketchOfPuzzle = ({ options: { rules, board } }) => sketchOf({ ...rules, board })

test.each([1, 2, 3, 4, 5, 6, 7])('a puzzle of difficulty %i has the least limit', (difficulty) => {
  const puzzle = generatePuzzle({ seed: 'test', difficulty })
  const { id, options, solution } = puzzle
  expect(puzzle).toMatchObject({ difficulty, chapter: 'generated' })
  expect(solve(createPosition(options)).moves).toHaveLength(options.rules.turnLimit)
  expect(solution.length).toBeGreaterThanOrEqual(difficulty)
  expect(isNarrow(solveAll(sketchOfPuzzle(puzzle), solution.length).start)).toBe(true)
  expect(startsFrom(decodeGame(id).game, options)).toBe(true)
})

test.each(Object.keys(ideas))('a puzzle of %s has its idea', (chapter) => {
  const puzzle = generatePuzzle({ seed: 1, difficulty: difficultiesOf(chapter)[0], chapter })
  const sketch = sketchOfPuzzle(puzzle)
  expect(puzzle.chapter).toBe(chapter)
  expect(ideas[chapter](solveAll(sketch, puzzle.solution.length), sketch)).toBe(true)
})

test('a seed always gives the same puzzle, and no other seed gives it', () => {
  const idOf = (seed) => generatePuzzle({ seed, difficulty: 2 }).id
  const ids = ['a', 'b', 'ab', 'ba', 1, 2, ''].map(idOf)
  expect(new Set(ids).size).toBe(ids.length)
  expect([idOf('a'), idOf('1')]).toEqual([ids[0], ids[4]])
})

test.each([
  [{ difficulty: 8 }, /from 1 to 7\./],
  [{ difficulty: 1.5 }, /whole number/],
  [{ difficulty: 2, chapter: 'mastery' }, /from 5 to 7 in mastery/],
  [{ difficulty: 2, chapter: 'constructor' }, /one of first-lines, /],
  [{ difficulty: 2, chapter: Object.create(null) }, /one of first-lines, /],
  [{ difficulty: 2, seed: undefined }, /^seed must/],
  [{ difficulty: 2, seed: 'x'.repeat(101) }, /at most 100/],
])('%j is refused, with the cause', (options, message) => {
  expect(() => generatePuzzle({ seed: 1, ...options })).toThrow(message)
})

test('no options at all are refused in the same way', () => {
  expect(() => generatePuzzle(null)).toThrow(/^seed must/)
})

test('a caller can ask which difficulties a chapter has', () => {
  expect(difficultiesOf()).toEqual([1, 2, 3, 4, 5, 6, 7])
  expect(['first-lines', 'mastery', 'constructor'].map(difficultiesOf)).toEqual([
    [1],
    [5, 6, 7],
    [],
  ])
})
