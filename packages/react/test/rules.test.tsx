import { createGame, makeMove, PASS } from '@lines/core'
import { createLinesStore, LinesBoard, LinesGrid } from '@lines/react'
import { act, fireEvent, render, screen } from '@testing-library/react'
import { StrictMode } from 'react'
import { renderToString } from 'react-dom/server'
import { expect, test, vi } from 'vitest'
import { click, lastMove, puzzle, shown, stat } from './board.js'

const under = (rules, board = puzzle.board) => ({
  ...puzzle,
  board,
  rules: { ...puzzle.rules, ...rules },
})
const press = (name) => fireEvent.click(screen.getByRole('button', { name }))
const urgent = () => [...document.querySelectorAll('[data-urgent]')].map((e) => e.dataset.stat)
const spoken = () => screen.getByRole('status').textContent
const panel = () => document.querySelector('.lines-panel')

test.each([
  ['goal', 'You win!', under({ goal: { score: 1 } }), 'c2 c1'],
  ['turns', 'Out of turns', under({ turnLimit: 1 }), 'c2 c1'],
  ['stuck', 'Too few balls left', under({ spawn: 0 }), 'c2 c1'],
  ['full', 'Game over', lastMove, 'b1 a1'],
])(
  'the ending %s is shown and spoken, and comes back after a reload',
  (outcome, title, props, move) => {
    const { unmount } = render(<LinesBoard {...props} storageKey="k" />)
    click(move)
    expect(spoken()).toContain(title)
    unmount()
    render(<LinesBoard {...props} storageKey="k" />)
    expect(screen.getByRole('group', { name: title }).dataset.outcome).toBe(outcome)
    press('Undo')
    expect(panel()).toBeNull()
  },
)

test('a host that translated only gameOver keeps its words for a full board', () => {
  render(<LinesBoard {...lastMove} messages={{ gameOver: 'Fin' }} />)
  click('b1 a1')
  expect(panel()).toHaveAccessibleName('Fin')
  expect(spoken()).toContain('Fin')
})

test('a cleared board is a position like any other', () => {
  render(<LinesBoard {...under({ spawn: 0, goal: { clear: 'board' } }, 'rr.../..r../.....')} />)
  expect([stat('goal'), stat('next')]).toEqual(['Clear 3', undefined])
  click('c2 c1')
  expect([stat('goal'), shown().some(Boolean)]).toEqual(['✓', false])
  press('Undo')
  expect(spoken()).toBe('Turn 0. Score 0')
})

test('Pass plays a turn, and the last turns are urgent', () => {
  const onTurn = vi.fn()
  render(<LinesBoard seed="pass" rules={{ passing: true, turnLimit: 2 }} onTurn={onTurn} />)
  expect([stat('turnsLeft'), urgent()]).toEqual(['2', []])
  press('Pass')
  expect(onTurn.mock.calls[0][0].move).toEqual(PASS)
  expect([stat('turnsLeft'), urgent()]).toEqual(['1', ['turnsLeft']])
  expect(spoken()).toMatch(/^Passed\. New: .*Turns left: 1$/)
  press('Pass')
  expect(screen.getByRole('button', { name: 'Pass' })).toBeDisabled()
})

test.each([{ rules: {} }, { readOnly: true }, { hud: false }, { controls: { pass: false } }])(
  'there is no Pass with %j',
  (props) => {
    render(<LinesBoard seed="pass" rules={{ passing: true }} {...props} />)
    expect(screen.queryByRole('button', { name: 'Pass' })).toBeNull()
  },
)

test('the clock ticks without rendering the grid, and warns once', () => {
  vi.useFakeTimers()
  // The grid words each preview cell whenever it renders.
  const messages = { coming: vi.fn(String) }
  const rules = { seconds: 65, passing: true, preview: 'cells' } as const
  render(<LinesBoard seed="tick" rules={rules} messages={messages} />, { wrapper: StrictMode })
  expect(stat('time')).toBe('1:05')
  press('Pass')
  expect(messages.coming).toHaveBeenCalled()
  messages.coming.mockClear()
  const heard = new Set()
  for (let second = 0; second < 64; second++) {
    act(() => void vi.advanceTimersByTime(1000))
    heard.add(document.querySelector('.lines-hud + [aria-live]').textContent)
  }
  expect([stat('time'), urgent(), [...heard]]).toEqual([
    '0:01',
    ['time'],
    ['', 'Time is running out'],
  ])
  expect(messages.coming).not.toHaveBeenCalled()
  act(() => void vi.advanceTimersByTime(1000))
  expect(spoken()).toBe('Time is up. Score 0')
  expect(screen.getByRole('button', { name: 'Undo' })).toBeDisabled()
})

test.each([{ seed: 'server' }, {}])('every rule hydrates from a server with %j', (props) => {
  const rules = { goal: { score: 60 }, turnLimit: 20, seconds: 3700, passing: true }
  const board = <LinesBoard rules={rules} {...props} />
  const container = document.body.appendChild(document.createElement('div'))
  container.innerHTML = renderToString(board)
  expect(['goal', 'turnsLeft', 'time'].map((name) => stat(name))).toEqual(['0/60', '20', '1:01:40'])
  expect(container.querySelector('[style]')).toBeNull()
  const onRecoverableError = vi.fn()
  render(board, { container, hydrate: true, onRecoverableError })
  expect(onRecoverableError).not.toHaveBeenCalled()
})

test('a pass that changes no cell is still played back', () => {
  const onPlayback = vi.fn()
  const game = createGame(under({ spawn: 0, passing: true, turnLimit: 5 }))
  const { rerender } = render(<LinesGrid game={game} onPlayback={onPlayback} />)
  rerender(<LinesGrid game={makeMove(game, PASS)} onPlayback={onPlayback} />)
  expect(onPlayback).toHaveBeenLastCalledWith({ type: 'pass' })
})

test('a loaded game whose rules need its board starts again from that board', () => {
  const store = createLinesStore()
  const game = createGame(under({ spawn: 0 }))
  store.getState().load(game)
  store.getState().newGame()
  expect(store.getState().game.position.board).toEqual(game.position.board)
})
