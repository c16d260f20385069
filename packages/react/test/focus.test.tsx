import { createGame } from '@lines/core'
import { LinesBoard, LinesGrid } from '@lines/react'
import { LinesReplay } from '@lines/react/replay'
import { act, render } from '@testing-library/react'
import { createRef, StrictMode } from 'react'
import { expect, test } from 'vitest'
import { cell, puzzle } from './board.js'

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
