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

test('a game in progress is abandoned only by two presses in a row', () => {
  const turns = ['n', 'n left n', 'n n'].map(
    (keys) => after(`return up return ${keys}`).game.position.turn,
  )
  expect(turns).toEqual([1, 1, 0])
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
