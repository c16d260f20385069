import { createGame, makeMove, pick } from '@lines/core'
import { LinesBoard, LinesGrid, LinesRules } from '@lines/react'
import { fireEvent, render, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { cell, click, stat } from '../../test/board.js'
import { gridEnglish } from '../gridMessages.js'
import { timelineOf } from '../playback/timeline.js'
import { announceTurn } from './announce.js'

const map = 'xx...../..m..../.xs..../.......'
const rules = { map, lineLength: 3, spawn: 0, goal: { clear: 'marks' } }
/** The wild on c1 ends a line of reds and one of blues at c2, on the mark and over the stone. */
const options = { rules, seed: 1, board: '..*..../rr.bb../......./.......' }
const each = (names, attribute) =>
  names.split(' ').map((name) => cell(name).getAttribute(attribute))

test('cells name their pieces, and only walls that join the edge are outside', () => {
  render(<LinesGrid game={pick(createGame(options), 2)} />)
  expect(each('a1 b1 b3 c3 c2 c1', 'aria-label')).toEqual([
    'a1, off the board',
    'b1, off the board',
    'b3, wall',
    'c3, stone',
    'c2, empty, mark',
    'c1, wild',
  ])
  expect(each('a1 b3 c3', 'data-mark')).toEqual([null, null, null])
})

test('the tab stop starts on the board, and arrows cross walls', () => {
  render(<LinesGrid game={createGame(options)} />)
  expect(document.querySelector('[tabindex="0"]')).toBe(cell('c1'))
  fireEvent.keyDown(cell('a3'), { key: 'ArrowRight' })
  fireEvent.keyDown(document.activeElement, { key: 'ArrowRight' })
  expect(cell('c3')).toHaveFocus()
})

test('a wild never shows its dealt colour, and a host draws only the other balls', () => {
  const game = createGame({ rules: { wildEvery: 2, preview: 'cells' }, seed: 1 })
  const wild = game.position.next.find((ball) => ball.wild)
  render(<LinesBoard game={game} symbols={false} renderBall={({ color }) => color} />)
  const wilds = [...document.querySelectorAll('[data-ball=wild]')]
  expect(wilds.map((ball) => [ball.textContent, ball.matches('.lines-symbol')])).toEqual([
    ['', true],
    ['', true],
  ])
  expect(screen.getAllByRole('gridcell')[wild.cell]).toHaveAccessibleName(/empty, wild next$/)
  expect(screen.getByRole('img', { name: /^Next: \w+, wild, \w+$/ })).toBeInTheDocument()
})

test('a turn speaks its pieces, and the goal counts them', () => {
  render(<LinesBoard {...options} />)
  expect(stat('goal')).toBe('Clear 1')
  click('c1 c2')
  expect(screen.getByRole('status')).toHaveTextContent(
    /^Moved wild from c1 to c2\. .*Broke 1 stone\. Took 1 mark\. You win!/,
  )
})

test('a wild that ends two lines bursts once, under the sum of their points', () => {
  const { position, events } = makeMove(createGame(options), { from: 2, to: 9 })
  const { actors } = timelineOf(position.rules, events, 1)
  expect(actors.filter((actor) => actor.cell === 9)).toMatchObject([
    { kind: 'ghost', color: 'wild' },
    { kind: 'points', value: position.score },
    { kind: 'debris', piece: 'mark' },
  ])
})

test('a spawn that repeats is shown within a turn’s time, and spoken once', () => {
  const { position } = createGame({ seed: 1 })
  const events = position.board.map((_, cell) => ({
    type: 'spawn',
    balls: [{ color: 'red', cell }],
  }))
  expect(timelineOf(position.rules, events, 1).duration).toBeLessThan(700)
  expect(announceTurn({ position, events }, gridEnglish)).toBe('64 new balls. Score 0')
})

test('an ending says when no ball can move', () => {
  const shutIn = { rules: { map: '.x./x../...', lineLength: 3, spawn: 0 }, board: 'r../.../...' }
  render(<LinesBoard {...shutIn} seed={1} />)
  expect(screen.getByRole('group', { name: 'No ball can move' })).toBeInTheDocument()
})

test('a layout takes its size and pieces from its map, and an editor can pick every wall', () => {
  const layout = { rules: { map: 'x s .\n. m .' }, board: '..*/.r.' }
  const { rerender } = render(<LinesGrid layout={layout} />)
  expect(each('a1 b1 b2', 'data-ground')).toEqual(['outside', 'stone', 'mark'])
  expect(each('c1 b2', 'data-color')).toEqual(['wild', 'red'])
  const onPick = vi.fn()
  rerender(<LinesGrid layout={{ ...layout, stones: [] }} onPick={onPick} />)
  click('a1')
  expect([each('a1 b1', 'data-ground'), onPick.mock.calls]).toEqual([['wall', null], [[0]]])
})

test('the rules explain just the pieces that they have', () => {
  const given = { map: 's../.../...', lineLength: 3, hammers: 1, goal: { clear: 'stones' } }
  const { container } = render(<LinesRules rules={given} detail="full" />)
  expect(container).toHaveTextContent(/A stone blocks.*1 hammer,.*break every stone/)
  expect(container).not.toHaveTextContent(/wall|mark|wild|bomb/i)
})

test('a set-up board may have a map on which no opening could be dealt', () => {
  const tight = { map: 's.s/sss/s.s', lineLength: 3, hammers: 1, goal: { clear: 'stones' } }
  render(<LinesBoard rules={tight} seed={1} board=".r./.../.b." />)
  expect(screen.getByText(/break every stone/)).toBeInTheDocument()
})
