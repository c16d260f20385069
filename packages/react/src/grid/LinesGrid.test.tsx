import { createGame, makeMove, PASS, pick } from '@lines/core'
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
    'onPlayback onSettled controls renderBall renderGameOver hint highlights coordinates theme motion speed',
  )
  for (const messages of [nothing, all('number moved result gameOver')]) {
    const { unmount } = render(<LinesBoard {...lastMove} {...props} messages={messages} />)
    click('b1 a1')
    act(() => vi.runAllTimers())
    expect(screen.getByRole('group', { name: 'Game over' })).toHaveTextContent('0 points in 1 turn')
    unmount()
  }
})

test.each([PASS, {}, { from: 7 }, { from: 7, to: 15 }, { from: -3, to: 2 }, { from: 7, to: 2.5 }])(
  'the hint %j is neither shown nor spoken',
  (hint) => {
    const { rerender } = render(<LinesGrid game={start} />)
    rerender(<LinesGrid game={start} hint={hint} />)
    expect(spoken()).toBe('')
    expect(document.querySelector('[data-mark]')).toBeNull()
  },
)

test('highlights are marked and named, the later wins, and cells off the board are ignored', () => {
  const highlights = [
    { cells: [0, 1, -1, 15, 2.5, NaN], tone: 'good' },
    { cells: [1], tone: 'bad' },
    { cells: [2] },
    { cells: [3], tone: 'unknown' },
  ]
  render(<LinesBoard {...puzzle} highlights={highlights} />)
  const lit = [...document.querySelectorAll('[data-highlight]')]
  expect(lit.map((each) => [each.dataset.highlight, each.getAttribute('aria-label')])).toEqual([
    ['good', 'a1, red, marked as good'],
    ['bad', 'b1, red, marked as bad'],
    ['neutral', 'c1, empty, marked'],
    ['neutral', 'd1, empty, marked'],
  ])
})

test('new highlights render only the cells that they change', () => {
  const renderBall = vi.fn(() => null)
  const grid = (cells) => (
    <LinesGrid game={start} renderBall={renderBall} coordinates highlights={[{ cells }]} />
  )
  const { rerender } = render(grid([0, 1]))
  renderBall.mockClear()
  rerender(grid([0, 1]))
  expect(renderBall).not.toHaveBeenCalled()
  rerender(grid([0]))
  expect(renderBall).toHaveBeenCalledOnce()
  expect(cell('b1')).not.toHaveAttribute('data-highlight')
})

test('coordinates follow the notation, and screen readers skip them', () => {
  const { rerender } = render(<LinesBoard {...puzzle} />)
  expect(document.querySelector('.lines-coordinates')).toBeNull()
  rerender(<LinesBoard {...puzzle} coordinates />)
  const written = (kind) =>
    [...document.querySelectorAll(`[aria-hidden=true][data-${kind}]`)]
      .map((each) => `${each.parentElement.dataset.cell}:${each.dataset[kind]}`)
      .join(' ')
  expect(written('column')).toBe('a1:a b1:b c1:c d1:d e1:e')
  expect(written('row')).toBe('a1:1 a2:2 a3:3')
})
