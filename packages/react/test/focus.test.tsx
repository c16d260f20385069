import { createGame } from '@lines/core'
import { createLinesStore, LinesBoard, LinesGrid } from '@lines/react'
import { LinesReplay } from '@lines/react/replay'
import { act, fireEvent, render, screen } from '@testing-library/react'
import { createRef, lazy, StrictMode, Suspense } from 'react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { cell, click, lastMove, puzzle } from './board.js'

const game = createGame(puzzle)
const parts = {
  board: (props) => <LinesBoard {...puzzle} {...props} />,
  'controlled board': (props) => <LinesBoard game={game} {...props} />,
  grid: (props) => <LinesGrid game={game} {...props} />,
  replay: (props) => <LinesReplay game={game} {...props} />,
}

test.each(Object.keys(parts))('a %s takes the focus only when it is asked to', (name) => {
  const ref = createRef()
  const { container, unmount } = render(parts[name]({ ref }), { wrapper: StrictMode })
  expect(ref.current).toBe(container.firstElementChild)
  expect(document.activeElement).toBe(document.body)
  act(() => ref.current.focus())
  expect(document.activeElement).toBe(cell('a1'))
  unmount()
  expect(ref.current).toBeNull()

  const { rerender } = render(parts[name]({ autoFocus: true }), { wrapper: StrictMode })
  expect(document.activeElement).toBe(cell('a1'))
  act(() => cell('a1').blur())
  rerender(parts[name]({ autoFocus: true, ref }))
  expect(document.activeElement).toBe(document.body)
})

test('a board that its host made focusable keeps the focus itself', () => {
  const ref = createRef()
  render(parts.board({ ref, tabIndex: -1 }))
  ref.current.focus()
  expect(document.activeElement).toBe(ref.current)
})

test('an arrow with nowhere to go is left to the page, unless it is held', () => {
  render(parts.grid({ autoFocus: true }))
  expect(fireEvent.keyDown(cell('a1'), { key: 'ArrowUp' })).toBe(true)
  expect(fireEvent.keyDown(cell('a1'), { key: 'ArrowUp', repeat: true })).toBe(false)
})

function finish(props) {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const store = createLinesStore(lastMove)
  render(<LinesBoard store={store} motion="none" {...props} />, { wrapper: StrictMode })
  click('b1 a1')
  return store
}
const arrive = () => act(() => vi.advanceTimersByTime(700))

test('an ending takes the focus of its board, ignores a held key, and gives the focus back', async () => {
  const store = finish({ autoFocus: true })
  expect(fireEvent.keyDown(screen.getByRole('grid'), { key: 'ArrowDown' })).toBe(false)
  arrive()
  const again = screen.getByRole('button', { name: 'Play again' })
  expect(document.activeElement).toBe(again)
  for (const key of ['Enter', ' ']) {
    expect(fireEvent.keyDown(again, { key, repeat: true })).toBe(false)
    expect(fireEvent.keyDown(again, { key })).toBe(true)
  }
  await act(async () => store.getState().newGame())
  expect(document.activeElement).toBe(cell('a1'))
})

test('an ending takes no focus that its board did not have', () => {
  finish()
  arrive()
  screen.getByRole('button', { name: 'Play again' })
  expect(document.activeElement).toBe(document.body)
})

test('a panel that loads late takes the focus then', async () => {
  let load
  const Panel = lazy(() => new Promise((resolve) => (load = resolve)))
  finish({
    autoFocus: true,
    renderGameOver: () => (
      <Suspense>
        <Panel />
      </Suspense>
    ),
  })
  arrive()
  expect(document.activeElement).toBe(screen.getByRole('grid'))
  await act(async () => load({ default: () => <button>Again</button> }))
  expect(document.activeElement).toBe(screen.getByText('Again'))
})
