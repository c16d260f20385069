import { createGame, PASS, pick, presets } from '@lines/core'
import { createLinesStore, LinesBoard, LinesButton, LinesControls, LinesEnding } from '@lines/react'
import { LinesGrid, LinesRules } from '@lines/react'
import ru from '@lines/react/locales/ru'
import { act, fireEvent, render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { StrictMode, useState } from 'react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { cell, click, lastMove, puzzle, shown, stat } from './board.js'

const button = (name) => screen.queryByRole('button', { name })
const press = (name) => fireEvent.click(button(name))
const wait = (seconds) => act(() => void vi.advanceTimersByTime(seconds * 1000))
const hasBalls = () => document.querySelectorAll('[data-ball]').length > 0

describe('the clock runs only while the player can play', () => {
  function started(page = (board) => board(), rules = {}) {
    vi.useFakeTimers()
    const store = createLinesStore({
      ...puzzle,
      rules: { ...puzzle.rules, seconds: 60, passing: true, ...rules },
    })
    const board = (props?) => <LinesBoard store={store} {...props} />
    const { rerender } = render(page(board), { wrapper: StrictMode })
    click('c2 c1')
    wait(5)
    return { store, rerender, board }
  }

  test.each([
    [
      'the button',
      () => press('Pause'),
      () => fireEvent.click(document.querySelector('.lines-resume')),
    ],
    [
      'the panel',
      () => press('Pause'),
      () => fireEvent.click(document.querySelector('.lines-paused button')),
    ],
    ['the key', ...Array(2).fill(() => fireEvent.keyDown(cell('a1'), { key: 'p' }))],
    [
      'the action',
      ...[true, false].map(
        (paused) =>
          ({ store }) =>
            act(() => store.getState().setPaused(paused)),
      ),
    ],
    [
      'the prop',
      ...[true, false].map(
        (paused) =>
          ({ rerender, board }) =>
            rerender(board({ paused })),
      ),
    ],
    ['the question', () => press('New game'), () => press('Keep playing')],
  ])('%s stops it, and hides the balls from every reader', (_, pause, resume) => {
    const game = started()
    const board = shown()
    pause(game)
    wait(100)
    act(() => game.store.getState().makeMove(PASS))
    expect([stat('time'), hasBalls(), game.store.getState().game.position.turn]).toEqual([
      '0:55',
      false,
      1,
    ])
    expect(document.body.innerHTML).not.toMatch(/\b(red|blue|green|orange)\b/)
    resume(game)
    wait(5)
    expect([stat('time'), shown()]).toEqual(['0:50', board])
  })

  test('a player cannot resume what the host has paused', () => {
    const { rerender, board } = started()
    rerender(board({ paused: true }))
    fireEvent.keyDown(cell('a1'), { key: 'p' })
    expect([hasBalls(), button('Resume').disabled]).toEqual([false, true])
  })

  test('a game with no clock takes no picks, but shows its balls', () => {
    render(<LinesBoard {...puzzle} paused />)
    click('c2 c1')
    expect([stat('score'), hasBalls(), button('Pause')]).toEqual(['0', true, null])
  })

  test('a closed dialog stops it, unless another board shows the game', () => {
    const { rerender, board } = started((board) => <dialog open>{board()}</dialog>)
    rerender(<dialog>{board()}</dialog>)
    wait(100)
    expect(stat('time')).toBe('0:55')
    const { unmount } = render(board())
    wait(5)
    unmount()
    rerender(<dialog open>{board()}</dialog>)
    wait(5.25)
    expect(stat('time')).toBe('0:45')
  })

  test('a sleep with no event costs no time', () => {
    started()
    const now = performance.now.bind(performance)
    vi.spyOn(performance, 'now').mockImplementation(() => now() + 15_000)
    wait(1)
    expect(stat('time')).toBe('0:55')
  })

  test('when time is up, the panel waits until the player has stopped tapping', () => {
    started()
    wait(55)
    for (let taps = 0; taps < 5; taps++) {
      wait(0.8)
      expect(document.querySelector('[data-arriving]')).not.toBeNull()
      fireEvent.pointerDown(cell('a1'))
    }
    wait(1.5)
    expect(document.querySelector('.lines-over:not([data-arriving])')).not.toBeNull()
  })
})

test('a key that the board uses stops there, and others go on', () => {
  const heard = []
  const listener = ({ key }) => heard.push(key)
  document.addEventListener('keydown', listener)
  onTestFinished(() => document.removeEventListener('keydown', listener))
  render(<LinesBoard {...puzzle} />)
  for (const key of ['ArrowRight', ' ', 'Enter', 'End', 'n', 'p'])
    fireEvent.keyDown(cell('c3'), { key })
  fireEvent.keyDown(cell('c3'), { key: 'z', ctrlKey: true })
  fireEvent.keyDown(button('New game'), { key: ' ' })
  expect(heard).toEqual(['n', 'p'])
})

describe("a hint's target plays the hint", () => {
  const hint = { from: 7, to: 2 }
  function Held() {
    const [game, setGame] = useState(() => createGame(puzzle))
    return <LinesGrid game={game} hint={hint} onPick={(cell) => setGame(pick(game, cell))} />
  }

  test.each(['c1', 'a1 c1', 'c2 c1'])('after the picks %s', (picks) => {
    for (const page of [<LinesBoard {...puzzle} hint={hint} />, <Held />]) {
      const { unmount } = render(page)
      click(picks)
      expect(shown()).not.toContain('red')
      unmount()
    }
  })
})

test('a button that has the focus keeps it when it is disabled or hidden, and does nothing', async () => {
  const onClick = vi.fn()
  const page = (props?) => <LinesButton onClick={onClick} {...props} children="Go" />
  const { rerender } = render(page())
  await userEvent.tab()
  for (const props of [{ disabled: true }, { hidden: true }]) {
    rerender(page(props))
    await userEvent.keyboard('{Enter}')
    expect([document.activeElement, button('Go').ariaDisabled]).toEqual([button('Go'), 'true'])
  }
  await userEvent.tab()
  expect([button('Go'), onClick.mock.calls]).toEqual([null, []])
})

test("the controls and the ending work apart from a board, with the host's own parts", () => {
  const store = createLinesStore(lastMove)
  const onNewGame = vi.fn()
  render(
    <>
      <LinesControls store={store} theme="dark" messages={ru} onNewGame={onNewGame}>
        <LinesButton>Mine</LinesButton>
      </LinesControls>
      <LinesEnding store={store}>More</LinesEnding>
    </>,
  )
  expect([button('Mine').dataset.theme, screen.queryByRole('group')]).toEqual(['dark', null])
  act(() => store.getState().makeMove({ from: 1, to: 0 }))
  expect(screen.getByRole('group', { name: 'Game over' })).toHaveTextContent(
    '0 points in 1 turnMorePlay again',
  )
  press(ru.newGame)
  expect([onNewGame.mock.calls.length, button('Put aside')]).toEqual([1, null])
  press('Play again')
  expect(store.getState().game.position.turn).toBe(0)
})

test.each([{}, { undo: false }])(
  'with %j, a double click on Bring back does only that',
  async (controls) => {
    render(<LinesBoard {...puzzle} controls={controls} />)
    click('c2 c1')
    press('New game')
    press('Start over')
    await userEvent.dblClick(button('Bring back'))
    expect([stat('score'), screen.queryByRole('alert')]).toEqual(['5', null])
  },
)

test('Escape puts the end panel aside, and the next one reaches the page', async () => {
  render(<LinesBoard {...lastMove} />)
  click('b1 a1')
  expect(fireEvent.keyDown(cell('a1'), { key: 'Escape' })).toBe(false)
  expect([
    screen.queryByRole('group'),
    fireEvent.keyDown(button('Show result'), { key: 'Escape' }),
  ]).toEqual([null, true])
})

test('a board whose game is over as it mounts has an end panel that Escape puts aside', () => {
  const store = createLinesStore(lastMove)
  store.getState().makeMove({ from: 1, to: 0 })
  render(<LinesBoard store={store} />)
  expect(screen.getByRole('group', { name: 'Game over' })).toBeInTheDocument()
  fireEvent.keyDown(cell('a1'), { key: 'Escape' })
  expect(screen.queryByRole('group')).toBeNull()
})

test('a board that was cleared with no goal says so', () => {
  render(<LinesBoard rules={{ ...puzzle.rules, spawn: 0 }} seed={1} board="rr.../..r../....." />)
  click('c2 c1')
  expect(screen.getByRole('group', { name: 'The board is clear!' })).toBeVisible()
  expect(screen.getByRole('status')).toHaveTextContent('The board is clear!')
})

test.each([
  [{ seed: 1, hud: { best: false, next: false } }, ['score']],
  [
    { seed: 1, rules: { seconds: 9, turnLimit: 9 }, hud: { time: false } },
    ['score', 'next', 'turnsLeft', 'best'],
  ],
  [puzzle, ['score', 'next']],
])('the HUD of %j shows %j', (props, names) => {
  render(<LinesBoard {...props} />)
  expect([...document.querySelectorAll('[data-stat]')].map(({ dataset }) => dataset.stat)).toEqual(
    names,
  )
})

test.each([
  [<LinesRules rules="standard" />, 'Line up 5 of a colour. Diagonals do not count.'],
  [
    <LinesRules rules={{ shape: 'squares', goal: { score: 60 } }} />,
    'Make a 2×2 square of one colour. To win, score 60.',
  ],
  [
    <LinesRules rules={{ spawn: 0, goal: { clear: 'red' } }} messages={{ red: 'cherry' }} />,
    'clear the board of cherries.',
  ],
  [
    <LinesRules rules="standard" detail="full" />,
    'Each ball that clears scores 1 point. A move that clears nothing brings 3 new balls.',
  ],
  [
    <LinesRules rules="classic" detail="full" />,
    'Diagonals count. Points: 10 for 5 balls, 12 for 6 balls, 18 for 7 balls.',
  ],
  [
    <LinesRules rules={{ turnLimit: 21, seconds: 9 }} detail="full" messages={ru} />,
    'У вас 21 ход. Время идёт с первого хода.',
  ],
  [<LinesBoard rules={{ shape: 'blocks', lineLength: 6 }} />, 'Join 6 of a colour'],
  [<LinesBoard hud={false} explain />, 'Line up 5'],
])('rules %# are said in words', (element, text) => {
  render(element)
  expect(document.querySelector('.lines-rules')).toHaveTextContent(text)
})

test('a grid draws any layout, reports picks, and names one of the wrong size', () => {
  const onPick = vi.fn()
  const { rerender } = render(
    <LinesGrid layout={{ rules: { width: 5, height: 1 }, board: 'rrrrr' }} onPick={onPick} />,
  )
  click('b1')
  expect([shown(), onPick.mock.calls]).toEqual([Array(5).fill('red'), [[1]]])
  rerender(<LinesGrid layout={{ rules: presets.classic, board: Array(81).fill(null) }} />)
  expect([shown().length, screen.getByRole('status').textContent]).toEqual([81, ''])
  vi.spyOn(console, 'error').mockImplementation(() => {})
  expect(() => render(<LinesGrid layout={{ rules: 'standard', board: 'rr./x..' }} />)).toThrow(
    '5 cells, but must have 8×8',
  )
})
