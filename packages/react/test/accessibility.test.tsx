import { createGame, expire } from '@lines/core'
import { createLinesStore, LinesBoard, LinesGrid } from '@lines/react'
import { LinesReplay } from '@lines/react/replay'
import { act, fireEvent, render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { expect, onTestFinished, test, vi } from 'vitest'
import { randomGame } from 'lines-testing/games'
import { cell, click, lastMove, puzzle, stat } from './board.js'

const spoken = () => screen.getByRole('status').textContent

test.each([
  ['{ArrowLeft}{ArrowUp}', 'a1'],
  ['{ArrowRight>9/}', 'e1'],
  ['{ArrowDown>9/}{ArrowRight}', 'b3'],
  ['{ArrowDown}{End}', 'e2'],
  ['{ArrowDown}{End}{Home}', 'a2'],
  ['{Control>}{End}{/Control}', 'e3'],
  ['{PageDown}{End}{Control>}{Home}{/Control}', 'a1'],
  ['{ArrowRight}{PageDown}', 'b3'],
  ['{ArrowRight}{PageDown}{PageUp}', 'b1'],
])('the keys %s lead to %s, the one tab stop', async (keys, name) => {
  render(<LinesBoard {...puzzle} />)
  await userEvent.tab()
  await userEvent.keyboard(keys)
  expect([...document.querySelectorAll('[tabindex="0"]')]).toEqual([cell(name)])
  expect(cell(name)).toHaveFocus()
  await userEvent.tab()
  expect(screen.getByRole('button', { name: 'New game' })).toHaveFocus()
})

test('Enter and Space pick', async () => {
  render(<LinesBoard {...puzzle} />)
  await userEvent.tab()
  await userEvent.keyboard('{ArrowRight>2/}{ArrowDown}{Enter}{ArrowUp} ')
  expect(stat('score')).toBe('5')
})

test('Escape deselects, and is consumed only then', () => {
  const onKeyDown = vi.fn()
  render(<LinesBoard {...puzzle} onKeyDown={onKeyDown} />)
  const escapes = () => [
    fireEvent.keyDown(cell('a1'), { key: 'Escape' }),
    onKeyDown.mock.calls.length,
  ]
  click('a1')
  expect(escapes()).toEqual([false, 0])
  expect(cell('a1')).toHaveAttribute('aria-selected', 'false')
  expect(escapes()).toEqual([true, 1])
})

test('a cell is named by its place and content, and says when it cannot be reached', () => {
  render(<LinesBoard {...puzzle} />)
  expect(cell('a3')).toHaveAccessibleName('a3, empty')
  click('e3')
  expect(cell('e3')).toHaveAccessibleName('e3, green')
  expect(cell('a3')).toHaveAccessibleName('a3, empty, unreachable')
  click('a3')
  expect(spoken()).toBe('No path from e3 to a3')
})

test('each turn is one polite announcement', () => {
  render(<LinesBoard {...puzzle} />)
  expect([spoken(), screen.getByRole('status').getAttribute('aria-live')]).toEqual(['', 'polite'])
  click('c2 c1')
  expect(spoken()).toBe('Moved red from c2 to c1. Cleared 3 red for 5 points. Score 5')
  click('e2 a1')
  expect(spoken()).toMatch(/^Moved blue from e2 to a1\. New: (\w+ on \w\d(, |\. )){3}Score 5$/)
  fireEvent.click(screen.getByRole('button', { name: 'Undo' }))
  expect(spoken()).toBe('Turn 1. Score 5')
})

test('above ten new balls, only their number is spoken', () => {
  render(
    <LinesBoard
      rules={{ spawn: 11, width: 20, height: 3 }}
      seed={1}
      board={`r${'.'.repeat(19)}` + `/${'.'.repeat(20)}`.repeat(2)}
    />,
  )
  click('a1 b1')
  expect(spoken()).toBe('Moved red from a1 to b1. 11 new balls. Score 0')
})

test('the end of the game and a hint are spoken', () => {
  const { rerender } = render(<LinesBoard {...lastMove} />)
  rerender(<LinesBoard {...lastMove} hint={{ from: 1, to: 0 }} />)
  expect(spoken()).toContain('Hint: b1 to a1')
  click('b1 a1')
  expect(spoken()).toContain('Game over')
})

test('the same refusal changes the live region each time, or it would not be read again', () => {
  render(<LinesBoard {...puzzle} />)
  click('e3')
  const [first, second, third] = [1, 2, 3].map(() => (click('a3'), spoken()))
  expect([second.trim(), third.trim()]).toEqual([first, first])
  expect([second === first, third === second]).toEqual([false, false])
})

test.each([0.5, 1, 16])('a replay at speed %d speaks its first turn, and its last', (speed) => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  render(<LinesReplay game={randomGame({ seed: 1 }, 11)} autoPlay speed={speed} />)
  const heard = new Set()
  for (let step = 0; step < 500; step++) {
    act(() => vi.advanceTimersByTime(50))
    if (spoken()) heard.add(spoken())
  }
  expect(heard.size).toBe(2)
  const last = spoken()
  fireEvent.click(screen.getByLabelText('Step back'))
  expect(spoken()).toMatch(/^Turn 10/)
  fireEvent.click(screen.getByLabelText('Step forward'))
  act(() => vi.runAllTimers())
  expect(spoken()).toBe(last)
})

const game = createGame(puzzle)

test.each([
  ['a board', (props) => <LinesBoard {...puzzle} {...props} />],
  ['a grid', (props) => <LinesGrid game={game} {...props} />],
  ['a replay', (props) => <LinesReplay game={game} {...props} />],
])("the name of %s is its grid's, unless the host gives it a role", (_, draw) => {
  render(<h1 id="title">Puzzle 7</h1>)
  const { rerender } = render(draw({ 'aria-label': 'Your board', 'aria-describedby': 'title' }))
  expect(screen.getByLabelText('Your board')).toBe(screen.getByRole('grid'))
  expect(screen.getByRole('grid')).toHaveAccessibleDescription('Puzzle 7')
  rerender(draw({ 'aria-labelledby': 'title' }))
  expect(screen.getByRole('grid')).toHaveAccessibleName('Puzzle 7')
  rerender(draw({ 'aria-label': 'Your board', role: 'region' }))
  expect(screen.getByLabelText('Your board')).toBe(screen.getByRole('region'))
})

test('under a panel the grid holds the focus, and its cell has it back afterwards', async () => {
  render(<LinesBoard {...lastMove} />)
  await userEvent.tab()
  await userEvent.keyboard('{ArrowRight}{Enter}{ArrowLeft}{Enter}{ArrowDown}{Enter}')
  expect(screen.getByRole('grid')).toHaveFocus()
  await userEvent.tab()
  expect(screen.getByRole('button', { name: 'Play again' })).toHaveFocus()
  await userEvent.tab({ shift: true })
  expect(screen.getByRole('grid')).toHaveFocus()
  await userEvent.keyboard('{Control>}z{/Control}')
  expect([...document.querySelectorAll('[tabindex="0"]')]).toEqual([cell('a1')])
  expect(cell('a1')).toHaveFocus()
})

test('an ending leaves the focus alone if that is elsewhere', () => {
  const store = createLinesStore(puzzle)
  render(<input autoFocus />)
  render(<LinesBoard store={store} />)
  act(() => store.getState().expire())
  act(() => store.getState().newGame())
  expect(screen.getByRole('textbox')).toHaveFocus()
})

test.each([
  [{}, 'Game over'],
  [{ seconds: 60 }, 'Time is up'],
])('a game with %j that a host ends shows and says "%s"', (clock, words) => {
  const store = createLinesStore({ ...puzzle, rules: { ...puzzle.rules, ...clock } })
  render(<LinesBoard store={store} />)
  const ended = expire(store.getState().game)
  act(() => store.getState().expire())
  expect(screen.getByRole('group', { name: words })).toHaveTextContent(words)
  expect(spoken()).toBe(`${words}. Score 0`)
  render(<LinesReplay game={ended} />)
  expect(document.querySelector('.lines-caption')).toHaveTextContent(words)
})
