import { createGame, makeMove, PASS, publicView, seek } from '@lines/core'
import { LinesBoard } from '@lines/react'
import { act, fireEvent, render, screen } from '@testing-library/react'
import { StrictMode } from 'react'
import { renderToString } from 'react-dom/server'
import { beforeEach, expect, test, vi } from 'vitest'
import { cell, click, puzzle, shown, stat } from '../../test/board.js'

const first = createGame(puzzle)
const [c1, c2, d2] = [2, 7, 8]
const cleared = makeMove(first, { from: c2, to: c1 })
const sentAs = (game) => JSON.parse(JSON.stringify(publicView(game)))
const spoken = () => screen.getByRole('status').textContent
const notice = () => document.querySelector('.lines-blocked')?.textContent
const wait = (ms = 0) => act(() => vi.advanceTimersByTimeAsync(ms))

beforeEach(() => void vi.useFakeTimers())

/** Shows a game, and returns what shows another. */
function show(game, props = {}) {
  const board = (game) => (
    <StrictMode>
      <LinesBoard game={sentAs(game)} {...props} />
    </StrictMode>
  )
  const { rerender } = render(board(game))
  return (game) => rerender(board(game))
}

const never = () => vi.fn(() => new Promise(() => undefined))

test('it keeps the selection, refuses an illegal move, and has no buttons or saves', () => {
  const onMove = vi.fn()
  show(first, { onMove })
  click('e3 c1')
  expect(cell('e3')).toHaveAttribute('aria-selected', 'true')
  expect([notice(), onMove.mock.calls]).toEqual(['No free path to that cell', []])
  expect([screen.queryByRole('button'), stat('best'), localStorage.length]).toEqual([
    null,
    undefined,
    0,
  ])
})

test('a legal move is reported once, and its ball waits at the target for the turn', async () => {
  const [onMove, onPlayback, onSettled] = [never(), vi.fn(), vi.fn()]
  const answer = show(first, { onMove, onPlayback, onSettled })
  await wait()
  vi.clearAllMocks()
  click('c2 c1')
  expect(onMove.mock.calls).toEqual([[{ from: c2, to: c1 }]])
  expect([shown()[c2], shown()[c1], stat('score')]).toEqual([null, 'red', '0'])
  await wait(700)
  expect([notice(), spoken()]).toEqual([undefined, ''])
  await wait(200)
  expect([notice(), spoken()]).toEqual(['Waiting for an answer…', 'Waiting for an answer…'])
  expect(onSettled).not.toHaveBeenCalled()

  answer(cleared)
  expect([shown(), stat('score'), notice()]).toEqual([cleared.position.board, '5', undefined])
  expect(spoken()).toMatch(/^Moved red from c2 to c1. Cleared 3 red/)
  await wait()
  const types = onPlayback.mock.calls.map(([{ type }]) => type)
  expect([types, onSettled.mock.calls.length]).toEqual([['select', 'move', 'clear'], 1])
})

test.each([
  ['rejects', () => Promise.reject(new Error('Offline.')), undefined],
  ['is answered with the same position', () => Promise.resolve(), first],
  ['returns nothing, and the game comes again', () => undefined, first],
  ['is answered with a refusal', never(), makeMove(first, { from: 14, to: c1 })],
  ['is overtaken by another move', never(), makeMove(first, { from: 0, to: 5 })],
])('if onMove %s, the ball goes back and the board says so', async (_, onMove, next) => {
  const answer = show(first, { onMove })
  click('c2 c1')
  if (next) answer(next)
  await wait()
  expect(shown()).toEqual((next ?? first).position.board)
  expect([notice(), spoken().trim()]).toEqual(Array(2).fill('That move was not played'))
  click('c2')
  expect(notice()).toBeUndefined()
})

test('an error in onMove takes the ball back too, and is reported', () => {
  show(first, { onMove: () => JSON.parse('{') })
  click('c2 c1')
  expect([shown(), notice()]).toEqual([first.position.board, 'That move was not played'])
  expect(() => vi.runAllTimers()).toThrow(SyntaxError)
})

test('neither a poll in mid-request nor a promise that resolves early takes the ball back', async () => {
  let resolve
  const answer = show(first, { onMove: () => new Promise((done) => (resolve = done)) })
  click('c2 c1')
  answer(first)
  await wait()
  expect(shown()[c1]).toBe('red')
  answer(cleared)
  click('e2 d2')
  resolve()
  await wait()
  expect([shown()[d2], notice()]).toEqual(['blue', undefined])
})

test('a game that was read from a record has no events, and still answers a move', () => {
  const answer = show(first, { onMove: never() })
  click('c2 c1')
  answer(seek(seek(cleared, 0), 1))
  expect([shown(), notice()]).toEqual([cleared.position.board, undefined])
})

test('a move that is made during a wait shows its path, and is sent when the turn has played', async () => {
  const onMove = never()
  const answer = show(first, { onMove })
  click('c2 c1 e2 e1 d3')
  expect([cell('e1').dataset.mark, onMove.mock.calls.length]).toEqual(['target', 1])
  answer(cleared)
  await wait()
  expect(onMove).toHaveBeenLastCalledWith({ from: 9, to: 4 })
  expect(cell('d3')).toHaveAttribute('aria-selected', 'true')
})

test.each([
  ['picking its ball', () => click('e2')],
  ['Escape', () => fireEvent.keyDown(cell('e1'), { key: 'Escape' })],
])('%s takes such a move back', async (_, takeBack) => {
  const onMove = never()
  const answer = show(first, { onMove })
  click('c2 c1 e2 e1')
  takeBack()
  answer(cleared)
  await wait()
  expect(onMove).toHaveBeenCalledOnce()
})

test('Pass is its one button, and waits for its answer like a move', () => {
  const game = createGame({ ...puzzle, rules: { ...puzzle.rules, passing: true } })
  const onMove = never()
  const answer = show(game, { onMove })
  for (let press = 0; press < 2; press++) fireEvent.click(screen.getByRole('button'))
  expect(onMove.mock.calls).toEqual([[PASS]])
  answer(makeMove(game, PASS))
  expect(spoken()).toMatch(/^Passed. New/)
  expect(screen.getByRole('button', { name: 'Pass' })).toBeEnabled()
})

test.each([
  [undefined, 'Goal reached'],
  [vi.fn(), 'You win!'],
])('only a player is told of their win', (onMove, title) => {
  const game = createGame({ ...puzzle, rules: { ...puzzle.rules, goal: { score: 5 } } })
  const answer = show(game, { onMove })
  click('e2')
  expect(cell('e2')).toHaveAttribute('aria-selected', String(Boolean(onMove)))
  answer(makeMove(game, { from: c2, to: c1 }))
  expect(screen.getByRole('group', { name: title })).not.toHaveTextContent('Play again')
  expect(spoken()).toContain(title)
})

test.each([
  [undefined, 'no position'],
  [{ code: 'other-turn' }, 'no position'],
  [{ ...first, position: { ...first.position, board: [] } }, 'no board of the size of its rules'],
  [{ position: first.position }, 'no events'],
])('what is no game is refused with the cause', (game, cause) => {
  expect(() => renderToString(<LinesBoard game={game} onMove={vi.fn()} />)).toThrow(cause)
})
