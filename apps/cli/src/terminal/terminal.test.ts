import { createGame, formatBoard } from '@lines/core'
import { expect, test } from 'vitest'
import { press } from './controls.js'
import { framesOf } from './frames.js'
import { drawTable } from './view.js'

const game = createGame({
  rules: { width: 4, height: 3, lineLength: 3 },
  seed: 1,
  board: 'rr../..../g.r.',
})
const after = (keys, table = { game, cursor: 10, message: '' }) =>
  keys.split(' ').reduce((at, key) => press(at, key, {}), table)

test('arrows stop at the edge, Enter picks, and u and r undo and redo', () => {
  expect(after('return up up up return')).toMatchObject({ cursor: 2, message: '+5 points' })
  expect(
    ['u', 'u r'].map((keys) => after(`return up up return ${keys}`).game.position.score),
  ).toEqual([0, 5])
})

test('a game in progress is left only by n and then y', () => {
  const turns = ['n', 'n n', 'y', 'n left y', 'n y'].map(
    (keys) => after(`return up return ${keys}`).game.position.turn,
  )
  expect(turns).toEqual([1, 1, 1, 1, 0])
})

test('a paste, and a key of another alphabet, say why they do nothing', () => {
  expect(after('paste').message).toContain('Pasted text')
  expect(after('ก').message).toContain('Latin layout')
})

test.each([80, 50, 30])('%i columns cut nothing off', (columns) => {
  const rules = { preset: 'levels', goal: { score: 9000 }, turnLimit: 99, seconds: 600 } as const
  const message = 'Hint: i5-e7 makes two yellows, with three to go and one ball still in the way.'
  const table = { game: createGame({ rules, seed: 1 }), cursor: 0, message }
  const lines = drawTable(table, undefined, columns, 20, 600)
  expect(lines.filter((line, row) => line.length > columns || row >= 20)).toEqual([])
  expect(lines.join('')).toMatch(/Next( +\w){3}.*Time left 10:00.*in the way\..*q quit$/)
})

test('the smallest terminal still says how to quit', () => {
  expect(drawTable({ game, cursor: 0, message: '' }, undefined, 10, 1)).toEqual([' q quit'])
})

test('the ball is drawn on each cell of its path, and then the line bursts', () => {
  const frames = framesOf(game.position, after('return up up return').game.events)
  expect(frames.map((frame) => formatBoard(frame.position))).toEqual([
    'rr..\n..r.\ng...',
    'rrr.\n....\ng...',
    'rrr.\n....\ng...',
  ])
  expect(frames.at(-1).bursting).toEqual([0, 1, 2])
})

test('a board larger than the terminal scrolls with the cursor', () => {
  const lines = drawTable(
    { game: createGame({ rules: { width: 26, height: 26 }, seed: 1 }), cursor: 675, message: '' },
    undefined,
    60,
    20,
  )
  expect(lines).toHaveLength(20)
  expect(lines.find((line) => line.startsWith(' 26'))).toMatch(/^.{50,57}\[.\]$/)
})

test('h selects the coach’s move, and Enter plays it', () => {
  expect(after('h')).toMatchObject({
    game: { selected: 10 },
    cursor: 2,
    message: 'Hint: c3-c1 clears three reds. Enter plays it.',
  })
  expect(after('return h return').game.position.score).toBe(5)
})

test('p passes where the rules allow it, and says so where they do not', () => {
  const passing = createGame({ rules: { passing: true }, seed: 1 })
  const table = { game: passing, cursor: 0, message: '' }
  expect(after('p', table).game.position.turn).toBe(1)
  expect(drawTable(table, undefined, 80, 24).at(-1)).toContain('p pass')
  expect(after('p').message).toBe('These rules do not allow a pass.')
})

test('n starts a puzzle again', () => {
  const puzzle = createGame({ ...game.start, rules: { ...game.start.rules, spawn: 0, opening: 1 } })
  const table = after('return up up return n', { game: puzzle, cursor: 10, message: '' })
  expect(table.game.position.board).toEqual(puzzle.position.board)
})
