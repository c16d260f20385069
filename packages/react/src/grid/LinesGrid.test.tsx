import { createGame, makeMove, pick } from '@lines/core'
import { LinesBoard, LinesGrid } from '@lines/react'
import { act, render, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { cell, click, lastMove, puzzle } from '../../test/board.js'

const spoken = () => screen.getByRole('status').textContent
const textOf = (selector) => document.querySelector(selector)?.textContent
const start = createGame(puzzle)
const moved = makeMove(start, { from: 7, to: 2 })

test('a hint shows while another ball is selected', () => {
  render(<LinesGrid game={pick(start, 14)} hint={{ from: 7, to: 5 }} />)
  expect(['c2', 'b2', 'a2'].map((name) => cell(name).dataset.mark)).toEqual([
    'hint',
    'path',
    'target',
  ])
  expect(cell('a2').querySelector('[data-ball]').dataset.ball).toBe('red')
  expect(cell('a2')).toHaveAccessibleName('a2, empty, unreachable')
})

test('a hint is spoken alone, unless it comes with a new position', () => {
  const { rerender } = render(<LinesGrid game={start} />)
  rerender(<LinesGrid game={moved} hint={{ from: 9, to: 0 }} />)
  expect(spoken()).toMatch(/^Moved red .* Score 5\. Hint: e2 to a1$/)
  rerender(<LinesGrid game={moved} hint={{ from: 9, to: 1 }} />)
  expect(spoken()).toBe('Hint: e2 to b1')
})

test('a blocked move is put in words, until the next pick', () => {
  render(<LinesBoard {...puzzle} />)
  click('e3 a3')
  expect(textOf('.lines-blocked')).toBe('No free path to that cell')
  click('c2')
  expect(textOf('.lines-blocked')).toBeUndefined()
})

test.each([
  [4, 'Level 2The board was wiped · A colour was added'],
  [3, 'Level 2The board was wiped'],
])('with %i colours and no motion, a level is told for two seconds', (colorCount, words) => {
  vi.useFakeTimers()
  const rules = { colorCount, movesPerLevel: 1 }
  render(
    <LinesBoard rules={rules} seed={1} board={`g.......${'/........'.repeat(7)}`} motion="none" />,
  )
  click('a1 b1')
  act(() => vi.advanceTimersByTime(2000))
  expect(textOf('.lines-banner')).toBe(words)
  expect(spoken()).toContain('Level 2. The board was wiped')
  act(() => vi.advanceTimersByTime(300))
  expect(textOf('.lines-banner')).toBeUndefined()
})

test.each(['onPlayback', 'onSettled'])(
  'if %s throws, play goes on and the error is reported',
  (name) => {
    vi.useFakeTimers()
    const fail = () => {
      throw new Error('From the host')
    }
    render(<LinesBoard {...lastMove} {...{ [name]: fail }} />)
    click('b1 a1')
    expect(() => vi.runAllTimers()).toThrow('From the host')
    expect(screen.getByRole('group', { name: 'Game over' })).toBeVisible()
  },
)

test.each([null, false])('any optional prop or message may be %s', (nothing) => {
  vi.useFakeTimers()
  const all = (names) => Object.fromEntries(names.split(' ').map((name) => [name, nothing]))
  const props = all(
    'onPlayback onSettled controls renderBall renderGameOver hint theme motion speed',
  )
  for (const messages of [nothing, all('number moved result gameOver')]) {
    const { unmount } = render(<LinesBoard {...lastMove} {...props} messages={messages} />)
    click('b1 a1')
    act(() => vi.runAllTimers())
    expect(screen.getByRole('group', { name: 'Game over' })).toHaveTextContent('0 points in 1 turn')
    unmount()
  }
})
