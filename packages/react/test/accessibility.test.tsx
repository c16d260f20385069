import { LinesBoard } from '@lines/react'
import { fireEvent, render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { expect, test, vi } from 'vitest'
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
