// React hides a tree without unmounting it: state stays, and refs and effects are undone and done again.
import { createLinesStore, LinesBoard } from '@lines/react'
import { LinesReplay } from '@lines/react/replay'
import { act, fireEvent, render, screen } from '@testing-library/react'
import { Activity, Suspense, use } from 'react'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { randomGame } from 'lines-testing/games'
import { cell, click, lastMove, puzzle, shown, stat } from './board.js'

const never = new Promise(() => undefined)
const Waiting = ({ isWaiting }) => (isWaiting ? use(never) : null)
const hiders = {
  Activity: (child, hides) => <Activity mode={hides ? 'hidden' : 'visible'}>{child}</Activity>,
  Suspense: (child, hides) => (
    <Suspense>
      {child}
      <Waiting isWaiting={hides} />
    </Suspense>
  ),
}

const button = (name) => screen.queryByRole('button', { name })
const wait = (seconds) => act(() => vi.advanceTimersByTime(seconds * 1000))

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

describe.each(Object.entries(hiders))('hidden by %s and shown again', (_, hider) => {
  /** Renders a child, and returns what hides it, does something meanwhile, and shows it. */
  function mount(child) {
    const page = (hides) => (
      <>
        <input />
        {hider(child, hides)}
      </>
    )
    const { rerender } = render(page(false))
    return async (meanwhile = () => undefined) => {
      await act(async () => rerender(page(true)))
      await meanwhile()
      await act(async () => rerender(page(false)))
    }
  }

  test.each([
    ['Show result', lastMove, 'b1 a1', 'Put aside'],
    ['Keep playing', puzzle, 'c2 c1', 'New game'],
  ])("%s leaves the focus in the host's field", async (name, props, move, opener) => {
    const hideAndShow = mount(<LinesBoard {...props} />)
    click(move)
    fireEvent.click(button(opener))
    expect(button(name)).toHaveFocus()
    act(() => screen.getByRole('textbox').focus())
    await hideAndShow()
    expect(button(name)).toBeVisible()
    expect(screen.getByRole('textbox')).toHaveFocus()
  })

  test('a board shows what its store did meanwhile', async () => {
    const store = createLinesStore(puzzle)
    const hideAndShow = mount(<LinesBoard store={store} />)
    await hideAndShow(() => act(async () => store.getState().makeMove({ from: 7, to: 2 })))
    expect([stat('score'), shown()]).toEqual(['5', store.getState().game.position.board])
  })

  test('no old notice, announcement or path comes back', async () => {
    const hideAndShow = mount(<LinesBoard {...puzzle} />)
    click('e3 a3')
    expect(screen.getByText('No free path to that cell')).toBeVisible()
    await hideAndShow()
    expect(screen.queryByText('No free path to that cell')).toBeNull()
    expect(screen.getByRole('status')).toBeEmptyDOMElement()

    click('c2')
    fireEvent.pointerMove(cell('a3'))
    expect(document.querySelector('[data-mark=path]')).not.toBeNull()
    await hideAndShow()
    expect(document.querySelector('[data-mark=path]')).toBeNull()
  })

  test('a dragged ball is back on its cell', async () => {
    const hideAndShow = mount(<LinesBoard {...puzzle} />)
    fireEvent.pointerDown(cell('c2'), { clientX: 0, clientY: 0 })
    fireEvent.pointerMove(cell('c1'), { clientX: 50, clientY: 0 })
    await hideAndShow()
    fireEvent.pointerUp(cell('c1'), { clientX: 50, clientY: 0 })
    expect(stat('score')).toBe('0')
  })

  test('an idle button that lost the focus unheard goes', async () => {
    const hideAndShow = mount(<LinesBoard {...puzzle} />)
    click('c2 c1')
    fireEvent.click(button('Undo'))
    const redo = button('Redo')
    act(() => redo.focus())
    fireEvent.click(redo)
    // A browser may take the focus from what is hidden, and send no event.
    redo.addEventListener('focusout', (event) => event.stopPropagation())
    await hideAndShow(() => redo.blur())
    expect(button('Redo')).toBeNull()
  })

  test('a clock and a replay have waited, and go on', async () => {
    const hideAndShow = mount(
      <>
        <LinesBoard {...puzzle} rules={{ ...puzzle.rules, seconds: 30 }} />
        <LinesReplay game={randomGame({ seed: 1 }, 9)} autoPlay />
      </>,
    )
    click('c2 c1')
    await hideAndShow(() => wait(60))
    wait(2)
    expect([stat('time'), stat('turn')]).toEqual(['0:28', '2'])
  })
})
