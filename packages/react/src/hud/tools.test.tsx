import { createGame, expire, makeMove, publicView } from '@lines/core'
import { createLinesStore, LinesBoard } from '@lines/react'
import { LinesReplay } from '@lines/react/replay'
import { act, fireEvent, render, screen } from '@testing-library/react'
import { renderToString } from 'react-dom/server'
import { describe, expect, test, vi } from 'vitest'
import { cell, click, lastMove, puzzle, shown } from '../../test/board.js'

const withTools = (options, more = {}) => ({
  ...options,
  rules: { ...options.rules, hammers: 2, bombs: 1, ...more },
})
const hammerA1 = { from: 0, to: 0, tool: 'hammer' }
const button = (tool) => document.querySelector(`button[data-tool=${tool}]`)
const press = (tool) => fireEvent.click(button(tool))
const doomed = () =>
  [...document.querySelectorAll('[data-mark=remove]')].map((at) => at.dataset.cell)
const spoken = () => screen.getByRole('status').textContent
const offer = () => screen.queryByRole('group', { name: 'The board is full' })

/** A board whose host answers each request when the test says so. */
function showAsking(more = {}) {
  const requests = []
  const allowTool = () => new Promise((resolve, reject) => requests.push({ resolve, reject }))
  const store = createLinesStore({ ...withTools(puzzle, more), allowTool })
  const { unmount } = render(<LinesBoard store={store} />)
  const answer = (isGranted) => act(async () => requests.at(-1).resolve(isGranted))
  return { requests, answer, unmount, state: store.getState }
}

describe('aiming', () => {
  test('the first pick shows and speaks the targets, the second uses the tool, and Undo returns it', () => {
    render(<LinesBoard {...withTools(puzzle)} />)
    press('bomb')
    click('e2 b2')
    expect(doomed()).toEqual(['a1', 'b1', 'c2'])
    expect(spoken()).toBe('Will remove: red, red, red. Press again to remove')
    click('b2')
    expect(spoken()).toBe('Bomb on b2. Removed: red, red, red. Score 0')
    expect([shown().includes('red'), button('bomb').disabled]).toEqual([false, true])
    fireEvent.click(screen.getByText('Undo'))
    expect(button('bomb')).toHaveAccessibleName('Bomb, 1 left')
  })

  test('the keys go on from the button: an arrow aims, and Enter uses it', () => {
    render(<LinesBoard {...withTools(puzzle)} />)
    press('hammer')
    fireEvent.keyDown(document.activeElement, { key: 'ArrowRight' })
    expect(doomed()).toEqual(['b1'])
    fireEvent.keyDown(document.activeElement, { key: 'Enter' })
    expect(cell('b1')).not.toHaveAttribute('data-color')
  })

  test('a miss keeps the tool in hand, and Escape or its button puts it down', () => {
    render(<LinesBoard {...withTools(puzzle)} />)
    for (const cancel of [
      () => fireEvent.keyDown(cell('a1'), { key: 'Escape' }),
      () => press('hammer'),
    ]) {
      press('hammer')
      click('e1 e1')
      expect(spoken()).toMatch(/^Nothing to remove there\s?$/)
      click('a1')
      expect(doomed()).toEqual(['a1'])
      cancel()
      expect([doomed(), button('hammer').getAttribute('aria-pressed')]).toEqual([[], 'false'])
    }
  })
})

describe('a host that grants each use', () => {
  test('is asked once a use, however often the wait or the aim is called off', async () => {
    const { requests, answer, state } = showAsking()
    for (let times = 0; times < 3; times++) press('hammer')
    expect(button('hammer').dataset.status).toBe('pending')
    await answer(true)
    press('hammer')
    press('hammer')
    click('a1 a1')
    expect([requests.length, state().game.moves]).toEqual([1, [hammerA1]])
    act(() => (state().undo(), state().redo()))
    expect(requests).toHaveLength(1)
    press('hammer')
    expect(requests).toHaveLength(2)
  })

  test('withholds it with false or a rejection, and is asked again', async () => {
    const { requests, answer, state } = showAsking()
    for (const refuse of [() => answer(false), () => act(async () => requests[1].reject())]) {
      press('hammer')
      await refuse()
      expect(screen.getByText('Not available now')).toBeInTheDocument()
      click('a1 a1')
    }
    expect([requests.length, state().game.moves]).toEqual([2, []])
  })

  test.each([
    ['a move', () => click('c2 c1')],
    ['a new game', ({ state }) => act(() => state().newGame())],
    ['an unmount', ({ unmount }) => unmount()],
  ])('a grant that comes after %s aims nothing, and is kept', async (_, interrupt) => {
    const board = showAsking()
    press('hammer')
    interrupt(board)
    await board.answer(true)
    expect(board.state().tool).toBeNull()
    act(() => board.state().takeTool('hammer'))
    expect([board.state().tool.status, board.requests.length]).toEqual(['aiming', 1])
  })

  test('a grant that comes in a pause is aimed after it', async () => {
    const { answer, state } = showAsking()
    press('hammer')
    act(() => state().setPaused(true))
    await answer(true)
    click('a1 a1')
    act(() => state().setPaused(false))
    click('a1')
    expect([doomed(), state().game.moves]).toEqual([['a1'], []])
  })

  test('the clock waits for the answer', async () => {
    vi.useFakeTimers()
    const { answer, state } = showAsking({ seconds: 10 })
    click('c2 c1')
    press('hammer')
    act(() => vi.advanceTimersByTime(30_000))
    await answer(true)
    act(() => vi.advanceTimersByTime(1000))
    expect([state().secondsLeft, state().tool.status]).toEqual([9, 'aiming'])
  })
})

describe('a full board with a tool left', () => {
  test('offers it, makes way for the aim, and ends with its time to spare when given up', () => {
    vi.useFakeTimers()
    const onGameOver = vi.fn()
    const store = createLinesStore({ ...withTools(lastMove, { seconds: 60 }), onGameOver })
    render(<LinesBoard store={store} hud={false} />)
    click('b1 a1')
    expect(spoken()).toMatch(/The board is full\. A tool can save this game$/)
    press('hammer')
    expect(offer()).toBeNull()
    fireEvent.keyDown(document.activeElement, { key: 'Escape' })
    expect(onGameOver).not.toHaveBeenCalled()
    fireEvent.click(screen.getByText('Give up'))
    expect(onGameOver.mock.calls).toMatchObject([[{ game: { position: { outcome: 'full' } } }]])
    expect(store.getState().secondsLeft).toBe(60)
    act(() => store.getState().seek(0))
    expect(store.getState().secondsLeft).toBe(60)
  })

  test('is not taken for a board that has yet to be dealt', () => {
    expect(renderToString(<LinesBoard rules={{ hammers: 1 }} />)).not.toContain('Give up')
  })
})

describe('a controlled board', () => {
  const full = makeMove(createGame(withTools(lastMove)), { from: 1, to: 0 })

  test('reports a tool’s move, and spends its grant only once that is played', () => {
    const host = { onMove: vi.fn(), allowTool: vi.fn(() => true) }
    const board = (game) => <LinesBoard game={publicView(game)} {...host} />
    const { rerender } = render(board(full))
    expect(screen.queryByText('Give up')).toBeNull()
    for (const answer of [full, makeMove(full, hammerA1)]) {
      press('hammer')
      click('a1 a1')
      expect([doomed(), offer()]).toEqual([['a1'], null])
      rerender(board(answer))
    }
    expect(host.onMove.mock.calls).toEqual([[hammerA1], [hammerA1]])
    expect([host.allowTool.mock.calls.length, shown()[0]]).toEqual([1, null])
    press('hammer')
    expect(host.allowTool).toHaveBeenCalledTimes(2)
  })

  test('reports giving up, and offers a spectator nothing', () => {
    const onGiveUp = vi.fn()
    const { rerender } = render(<LinesBoard game={full} onGiveUp={onGiveUp} />)
    expect(screen.queryByRole('button')).toBeNull()
    rerender(<LinesBoard game={full} onGiveUp={onGiveUp} onMove={vi.fn()} />)
    fireEvent.click(screen.getByText('Give up'))
    expect(onGiveUp).toHaveBeenCalledOnce()
    rerender(<LinesBoard game={expire(full)} onMove={vi.fn()} />)
    expect(screen.getByRole('group', { name: 'Game over' })).toBeInTheDocument()
  })

  test('keeps a wild wild while its move waits', () => {
    render(
      <LinesBoard game={createGame({ ...puzzle, board: '*..../..r../.....' })} onMove={vi.fn()} />,
    )
    click('a1 b1')
    expect(shown().slice(0, 2)).toEqual([null, 'wild'])
  })
})

test('a replay names the tool of a turn', () => {
  render(<LinesReplay game={makeMove(createGame(withTools(puzzle)), hammerA1)} />)
  expect(screen.getByText('Hammer on a1')).toBeInTheDocument()
})

test('a puzzle that needs a tool in the end is not covered while a ball can move', () => {
  const rules = {
    width: 4,
    height: 3,
    lineLength: 3,
    spawn: 0,
    goal: { clear: 'board' },
    hammers: 1,
  }
  render(<LinesBoard rules={rules} board="rr../...r/g..." />)
  expect(screen.queryByRole('button', { name: 'Give up' })).toBeNull()
  click('d2')
  click('c1')
  expect(document.querySelectorAll('[role=gridcell] .lines-ball')).toHaveLength(1)
})
