import { hint } from '@lines/coach'
import { createGame, createPosition, makeMove } from '@lines/core'
import { dailyPuzzle, puzzles } from '@lines/puzzles'
import { describeHint } from '@lines/react/coach'
import { createProfile } from '@lines/react/profile'
import { expect, test } from 'vitest'
import { move } from 'lines-testing/games'
import { isFlagged, setFlag } from '../model/marks.js'
import { ideaOf } from './idea.js'
import { endsChapter, nextPuzzle } from './puzzles.js'

test.each([
  ['first-lines-1', 'path'],
  ['two-steps-1', 'gaps'],
  ['making-way-1', 'makeWay'],
  ['order-1', 'order'],
  ['long-lines-1', 'long'],
  ['crosses-1', 'cross'],
  ['diagonals-1', 'diagonal'],
])('the idea of %s is %s', (name, idea) => {
  const { options, solution } = puzzles.find(({ id }) => id === name)
  expect(ideaOf(createPosition(options), solution).name).toBe(idea)
})

test('a hint in a puzzle that is lost says so, and promises no clear', () => {
  const start = createGame(dailyPuzzle('2026-12-29').options)
  const { position } = makeMove(start, move(start.start.rules, 'b1-a1'))
  expect(describeHint(hint(position)).text).toMatch(/^The goal cannot be reached/)
})

test('what is up next follows the puzzle that was solved last', () => {
  expect(nextPuzzle({}).id).toBe('first-lines-1')
  expect(nextPuzzle({ 'order-3': { solved: 9 }, 'two-steps-1': { solved: 5 } }).id).toBe('order-4')
})

test('only the last solve of a chapter ends it', () => {
  const chapter = puzzles.slice(0, 12)
  const all = Object.fromEntries(chapter.map(({ id }, i) => [id, { solved: 100 - i }]))
  expect(chapter.filter((puzzle) => endsChapter(puzzle, all))).toEqual([chapter[0]])
  expect(endsChapter(chapter[0], { ...all, [chapter[5].id]: {} })).toBe(false)
})

test('a flag goes on and off as often as it is switched', () => {
  const profile = createProfile()
  for (const on of [true, true, false, true, false]) {
    setFlag(profile, 'order-3', 'starred', on)
    expect(isFlagged(profile.getState().puzzles['order-3'], 'starred')).toBe(on)
  }
})

test('a puzzle that an earlier release saw solved with a hint is one to do again', () => {
  expect(isFlagged({ hinted: 1, solved: 2 }, 'again')).toBe(true)
  expect(isFlagged({ solved: 1, unaided: 1, hinted: 2 }, 'again')).toBe(false)
})
