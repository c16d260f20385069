import { createGame } from '@lines/core'
import { createLinesStore, LinesBoard, useLinesState, useLinesStore } from '@lines/react'
import { act, fireEvent, render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { StrictMode } from 'react'
import { renderToString } from 'react-dom/server'
import { describe, expect, test, vi } from 'vitest'
import { cell, click, lastMove, puzzle, shown, stat } from './board.js'

test('it plays in a plain jsdom, by clicks and by a drag, with nothing mocked', async () => {
  expect([window.matchMedia, document.body.animate, window.ResizeObserver]).toEqual([
    undefined,
    undefined,
    undefined,
  ])
  render(<LinesBoard {...puzzle} />)
  await userEvent.click(cell('c2'))
  await userEvent.click(cell('c1'))
  expect(stat('score')).toBe('5')
  await userEvent.pointer([
    { keys: '[MouseLeft>]', target: cell('e2'), coords: { x: 200, y: 50 } },
    { target: cell('a1'), coords: { x: 0, y: 0 } },
    { keys: '[/MouseLeft]' },
  ])
  expect(cell('a1')).toHaveAttribute('data-color', 'blue')
})

test('two boards in one root play apart, and use no id', () => {
  render(
    <>
      <LinesBoard {...puzzle} data-testid="a" />
      <LinesBoard {...puzzle} data-testid="b" />
    </>,
  )
  const boards = [screen.getByTestId('a'), screen.getByTestId('b')]
  click('c2 c1', boards[0])
  expect(boards.map((board) => stat('score', board))).toEqual(['5', '0'])
  expect(document.querySelector('[id]')).toBeNull()
})

test('two server renders share nothing', () => {
  const first = renderToString(<LinesBoard seed={1} />)
  expect(renderToString(<LinesBoard seed={2} rules="classic" />)).not.toBe(first)
  expect(renderToString(<LinesBoard seed={1} />)).toBe(first)
  expect(renderToString(<LinesBoard />)).not.toContain('data-color')
})

test('an inline selector may build nested objects', () => {
  const rendered = vi.fn()
  function Host() {
    const store = useLinesStore(puzzle)
    const { scores } = useLinesState(store, ({ game }) => ({ scores: [game.position.score] }))
    rendered(scores[0])
    return <LinesBoard store={store} />
  }
  render(<Host />)
  click('c2 c1')
  expect(rendered.mock.calls.flat()).toEqual([0, 0, 5])
})

test('no button submits a form around it', async () => {
  const onSubmit = vi.fn((event) => event.preventDefault())
  render(
    <form onSubmit={onSubmit}>
      <LinesBoard {...lastMove} />
    </form>,
  )
  for (const name of ['Undo', 'New game', 'Play again']) {
    click('b1 a1')
    await userEvent.click(screen.getByRole('button', { name }))
    expect(cell('a1')).not.toHaveAttribute('data-color')
  }
  expect(onSubmit).not.toHaveBeenCalled()
})

test('bad options throw an error that names them', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  expect(() => render(<LinesBoard rules={{ width: 99 }} />)).toThrow(/width is 99/)
})

describe('under StrictMode', () => {
  const strictly = (board) => render(board, { wrapper: StrictMode })

  test('a seed gives its game, and each callback fires once with the newest closure', async () => {
    const spies = () => ({
      onTurn: vi.fn(),
      onGameOver: vi.fn(),
      onSettled: vi.fn(),
      onPlayback: vi.fn(),
    })
    const [old, fresh] = [spies(), spies()]
    const { rerender } = strictly(<LinesBoard {...lastMove} {...old} />)
    expect(shown()).toEqual(createGame(lastMove).position.board)
    expect(old.onPlayback).toHaveBeenCalledOnce()
    rerender(<LinesBoard {...lastMove} {...fresh} />)
    click('b1 a1')
    await vi.waitFor(() => expect(fresh.onSettled).toHaveBeenCalled())
    expect(Object.values(fresh).map((spy) => spy.mock.calls.length)).toEqual([1, 1, 1, 4])
    expect(old.onTurn).not.toHaveBeenCalled()
  })

  test('restoring a finished game fires no onGameOver', () => {
    const onGameOver = vi.fn()
    const board = <LinesBoard {...lastMove} storageKey="k" onGameOver={onGameOver} />
    const first = strictly(board)
    click('b1 a1')
    first.unmount()
    strictly(board)
    expect(screen.getByRole('group', { name: 'Game over' })).toBeVisible()
    expect(onGameOver).toHaveBeenCalledOnce()
  })
})

describe('only the cells that change render again', () => {
  function watch() {
    // A cell that renders draws its ball, so a board this full shows nearly every render.
    const rules = {
      width: 5,
      height: 4,
      lineLength: 3,
      opening: 2,
      colorCount: 8,
      spawn: 1,
      preview: 'none',
    }
    const store = createLinesStore({ rules, seed: 1, board: 'r..../gbgbg/bgobo/ygysy' })
    const renderBall = vi.fn(() => null)
    render(<LinesBoard store={store} renderBall={renderBall} />)
    const drawn = (action) => {
      renderBall.mockClear()
      act(() => void action())
      return renderBall.mock.calls.length
    }
    return { store, drawn }
  }

  test('for a move: the moved ball and the spawned one', () => {
    const { store, drawn } = watch()
    expect(drawn(() => store.getState().makeMove({ from: 0, to: 2 }))).toBe(2)
  })

  test('for the pointer: the ghost at the end of the path', () => {
    const { drawn } = watch()
    expect(drawn(() => click('a1'))).toBe(1)
    expect(drawn(() => fireEvent.pointerMove(cell('d1')))).toBe(1)
    expect(drawn(() => fireEvent.pointerMove(cell('d1')))).toBe(0)
  })
})
