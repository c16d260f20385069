import { createGame, pick } from '@lines/core'
import { LinesBoard, LinesGrid } from '@lines/react'
import { fireEvent, render, screen } from '@testing-library/react'
import { createRef, useState } from 'react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { cell, click, lastMove, puzzle, shown, stat } from '../test/board.js'

const press = (name) => fireEvent.click(screen.getByRole('button', { name }))
const marked = (mark) =>
  [...document.querySelectorAll(`[data-mark=${mark}]`)].map((element) => element.dataset.cell)

test('with no props it is a whole standard game', () => {
  render(<LinesBoard />)
  expect([shown().length, shown().filter(Boolean).length]).toEqual([64, 3])
  expect([stat('score'), stat('best'), stat('level')]).toEqual(['0', '0', undefined])
  expect(screen.getByRole('img', { name: /^Next: \w+, \w+, \w+$/ })).toBeVisible()
  expect(screen.getByRole('button', { name: 'Undo' })).toBeDisabled()
})

test('levels show the level, the moves left and the coming balls', () => {
  render(<LinesBoard rules="levels" seed={1} />)
  expect([stat('level'), stat('movesLeft')]).toEqual(['1', '10'])
  expect(screen.getAllByRole('gridcell', { name: /empty, \w+ next/ })).toHaveLength(3)
})

test('two clicks move and score, and undo takes it back', () => {
  render(<LinesBoard {...puzzle} />)
  click('c2')
  expect(cell('c2')).toHaveAttribute('aria-selected', 'true')
  click('c1')
  expect([stat('score'), shown().filter(Boolean)]).toEqual(['5', ['blue', 'orange', 'green']])
  press('Undo')
  expect([stat('score'), shown()]).toEqual(['0', createGame(puzzle).position.board])
})

test('a test’s DOM sees a move at once, even if its host has given it animations', () => {
  Element.prototype.animate = vi.fn(() => ({ cancel: vi.fn() }))
  onTestFinished(() => void delete Element.prototype.animate)
  render(<LinesBoard {...puzzle} motion="full" />)
  click('e3')
  expect(marked('unreachable')).toHaveLength(9)
  click('c2 c1')
  expect([stat('score'), shown().filter(Boolean)]).toEqual(['5', ['blue', 'orange', 'green']])
  expect(Element.prototype.animate).toHaveBeenCalled()
})

test('a selection marks the path under the pointer and the cells out of reach', () => {
  render(
    <LinesBoard {...puzzle} board="r.b../..b../.gb.." rules={{ ...puzzle.rules, lineLength: 4 }} />,
  )
  click('a1')
  fireEvent.pointerMove(cell('a3'))
  expect([marked('path'), marked('target')]).toEqual([['a2'], ['a3']])
  expect(marked('unreachable')).toEqual(['d1', 'e1', 'd2', 'e2', 'd3', 'e3'])
  click('e1')
  expect([marked('refused'), cell('a1').getAttribute('aria-selected')]).toEqual([['e1'], 'true'])
})

test('a hint marks its ball, its path and its target', () => {
  render(<LinesBoard {...puzzle} hint={{ from: 7, to: 5 }} />)
  expect([marked('hint'), marked('path'), marked('target')]).toEqual([['c2'], ['b2'], ['a2']])
})

test('a full board brings the panel, which starts again and keeps the focus on the grid', () => {
  render(<LinesBoard {...lastMove} />)
  click('b1 a1')
  expect(screen.getByRole('group', { name: 'Game over' })).toHaveTextContent('0 points in 1 turn')
  press('Play again')
  expect([screen.queryByRole('group'), document.activeElement]).toEqual([null, cell('a1')])
})

test('the host can replace the panel, the balls and the words', () => {
  render(
    <LinesBoard
      {...lastMove}
      renderGameOver={({ game }) => <p>Done in {game.position.turn}</p>}
      renderBall={({ color }) => color[0]}
      messages={{ undo: 'Zurück', yellow: 'gelb', score: undefined }}
    />,
  )
  click('b1 a1')
  expect(cell('a1')).toHaveTextContent('y')
  expect(cell('a1')).toHaveAccessibleName('a1, gelb')
  for (const text of ['Done in 1', 'Zurück', 'Score']) expect(screen.getByText(text)).toBeVisible()
})

test.each([
  [{ hud: false }, []],
  [{ hud: false, controls: { undo: true } }, ['Undo']],
  [{ controls: { undo: false } }, ['New game']],
  [{ readOnly: true }, []],
])('%j leaves the buttons %j', (props, names) => {
  render(<LinesBoard {...props} />)
  expect(screen.queryAllByRole('button').map((button) => button.textContent)).toEqual(names)
})

test('a read-only board takes no pick', () => {
  render(<LinesBoard {...puzzle} readOnly />)
  click('a1')
  fireEvent.keyDown(cell('a1'), { key: 'Enter' })
  expect(cell('a1')).toHaveAttribute('aria-selected', 'false')
})

test("a div's props and ref reach the root", () => {
  const ref = createRef()
  render(<LinesBoard ref={ref} id="mine" className="wide" />)
  expect([ref.current.id, ref.current.className]).toEqual(['mine', 'lines-board wide'])
})

test('a new value of the options starts a new game, and an equal object does not', () => {
  const { rerender } = render(<LinesBoard {...puzzle} />)
  click('c2 c1')
  rerender(<LinesBoard {...puzzle} rules={{ ...puzzle.rules, preset: 'standard' }} />)
  expect(stat('score')).toBe('5')
  rerender(<LinesBoard seed={2} />)
  expect(shown()).toEqual(createGame({ seed: 2 }).position.board)
})

test('a grid plays a game that its host copies through JSON, and reports each event once', async () => {
  const onPlayback = vi.fn()
  const onSettled = vi.fn()
  function Host() {
    const [game, setGame] = useState(createGame(puzzle))
    return (
      <LinesGrid
        game={game}
        onPick={(at) => setGame(JSON.parse(JSON.stringify(pick(game, at))))}
        {...{ onPlayback, onSettled }}
      />
    )
  }
  render(<Host />)
  click('e3 a3 c2 c1 e3')
  await vi.waitFor(() => expect(onSettled).toHaveBeenCalledOnce())
  expect(onPlayback.mock.calls.map(([event]) => event.type)).toEqual([
    'spawn',
    'select',
    'refuse',
    'select',
    'move',
    'clear',
    'select',
  ])
})
