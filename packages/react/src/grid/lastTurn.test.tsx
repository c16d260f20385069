import {
  createGame,
  formatGame,
  makeMove,
  parseGame,
  parseMove,
  publicView,
  redo,
  seek,
  undo,
} from '@lines/core'
import { LinesBoard, LinesGrid } from '@lines/react'
import { act, render } from '@testing-library/react'
import { expect, test } from 'vitest'
import { click, puzzle } from '../../test/board.js'
import { tracesOf } from './lastTurn.js'

function played(moves, rules) {
  const start = createGame({ ...puzzle, seed: 1, rules: { ...puzzle.rules, spawn: 2, ...rules } })
  const moveOf = (text) => parseMove(start.position.rules, text).move
  return moves.split(' ').map(moveOf).reduce(makeMove, start)
}
const landed = ({ events }) =>
  Object.fromEntries(
    events.find(({ type }) => type === 'spawn').balls.map(({ cell }) => [cell, 'new']),
  )
const marked = () => document.querySelectorAll('[data-last]').length

test('a move marks its two cells and the new balls, and a pass only those', () => {
  const [moved, passed] = [played('c2-a3'), played('pass', { passing: true })]
  expect(tracesOf(moved)).toEqual({ 7: 'from', 10: 'to', ...landed(moved) })
  expect(tracesOf(passed)).toEqual(landed(passed))
})

test.each([
  ['a move that clears', played('c2-c1'), { 7: 'from', 2: 'to' }],
  ['a tool', played('hammer-a1', { hammers: 1 }), { 0: 'to' }],
  ['an opening', createGame({ seed: 1 }), {}],
  ['a wipe', played('c2-a3', { movesPerLevel: 1 }), {}],
  ['a view with no events', { ...publicView(played('c2-c1')), events: [] }, {}],
  ['a damaged history', { ...played('c2-c1'), events: [], moves: [{ from: 4, to: 4 }] }, {}],
])('%s leaves its traces', (_, game, traces) => {
  expect(tracesOf(game)).toEqual(traces)
})

test('a ball that lands where the move began is new, and one that clears as it lands is not', () => {
  const game = played('c2-a3')
  const events = [game.events[0], { type: 'spawn', balls: [{ cell: 7 }, { cell: 8 }] }]
  const board = game.position.board.with(7, 'red').with(8, null)
  expect(tracesOf({ events, position: { board } })).toEqual({ 7: 'new', 10: 'to' })
})

test('an undo, a redo, a seek and a saved game show the turn that led to their position', () => {
  const [first, second] = [played('c2-c1'), played('c2-c1 e2-a1')]
  expect(tracesOf(undo(second))).toEqual(tracesOf(first))
  expect(tracesOf(seek(second, 0))).toEqual({})
  for (const game of [redo(undo(second)), parseGame(formatGame(second)).game])
    expect(tracesOf(game)).toEqual({ 9: 'from', 0: 'to', ...landed(second) })
})

test('the marks go with the next pick, and stay away if it is put down', () => {
  render(<LinesBoard {...puzzle} />)
  const counts = ['c2 c1', 'a3', 'e2', 'e2', 'e2 a1'].map((cells) => (click(cells), marked()))
  expect(counts.map(Boolean)).toEqual([true, true, false, false, true])
})

test('a tool in hand is a pick, and the pause of a timed game hides them too', () => {
  const game = played('c2-c1', { hammers: 1, seconds: 60 })
  const { rerender } = render(<LinesGrid game={game} paused />)
  expect(marked()).toBe(0)
  rerender(<LinesGrid game={game} />)
  expect(marked()).toBe(2)
  rerender(<LinesGrid game={game} tool="hammer" />)
  expect(marked()).toBe(0)
})

test('a move that the server turns down leaves no mark', async () => {
  render(<LinesBoard game={publicView(createGame(puzzle))} onMove={() => Promise.reject()} />)
  click('c2 a3')
  expect(marked()).toBe(2)
  await act(async () => {})
  expect(marked()).toBe(0)
})
