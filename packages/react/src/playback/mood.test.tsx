import { createGame, makeMove, parseMove, publicView } from '@lines/core'
import { createLinesStore, LinesBoard, LinesGrid } from '@lines/react'
import { act, render, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { click, lastMove } from '../../test/board.js'
import { streakAfter, withMood } from './mood.js'

/** d1-c1, d3-c3 and d5-c5 each clear a row. */
const rows = {
  rules: { width: 5, height: 5, lineLength: 3, spawn: 1 },
  seed: 1,
  board: 'rr.r./...../gg.g./...../bb.bo',
}
const valuesOf = (onPlayback, type, field) =>
  onPlayback.mock.calls.flatMap(([event]) => (event.type === type ? [event[field]] : []))

test.each([
  ['clears in a row count up', 'd1 c1, d3 c3, d5 c5', [undefined, 2, 3]],
  ['a turn with no clear starts again', 'd1 c1, e5 e4, d3 c3, d5 c5', [undefined, undefined, 2]],
  ['an undo starts again', 'd1 c1, d3 c3, undo, redo', [undefined, 2, undefined]],
  ['a new game starts again', 'd1 c1, newGame, d1 c1', [undefined, undefined]],
])('%s', (_, steps, streaks) => {
  const [store, onPlayback] = [createLinesStore(rows), vi.fn()]
  render(<LinesBoard store={store} onPlayback={onPlayback} />)
  for (const step of steps.split(', '))
    if (step.includes(' ')) click(step)
    else act(() => store.getState()[step]())
  expect(valuesOf(onPlayback, 'clear', 'streak')).toEqual(streaks)
})

test('the wait for a server does not end a streak', () => {
  let game = createGame(rows)
  const onPlayback = vi.fn()
  const board = () => (
    <LinesBoard game={publicView(game)} onMove={() => {}} onPlayback={onPlayback} />
  )
  const { rerender } = render(board())
  for (const move of ['d1-c1', 'd3-c3']) {
    click(move.replace('-', ' '))
    game = makeMove(game, parseMove(game.position.rules, move).move)
    rerender(board())
  }
  expect(valuesOf(onPlayback, 'clear', 'streak')).toEqual([undefined, 2])
})

test('each clear of one turn counts, and only its first spawn has the tension', () => {
  const events = ['spawn', 'clear', 'clear', 'spawn'].map((type) => ({ type }))
  const game = { position: { ...createGame(lastMove).position, turn: 5 }, events }
  expect(withMood(game, streakAfter({ turn: 4, clears: 1 }, game))).toEqual([
    { type: 'spawn', tension: 3 },
    { type: 'clear', streak: 2 },
    { type: 'clear', streak: 3 },
    { type: 'spawn' },
  ])
})

test('a crowded game is tense, and the same balls as a layout are not', () => {
  const game = createGame(lastMove)
  const { rerender } = render(<LinesGrid game={game} />)
  expect(screen.getByRole('grid').dataset.tension).toBe('3')
  rerender(<LinesGrid layout={game.position} />)
  expect(screen.getByRole('grid').dataset.tension).toBeUndefined()
})
