import { createGame, decodeGame, encodeGame, expire, makeMove, PASS, seek, undo } from '@lines/core'
import { act, fireEvent, render, screen } from '@testing-library/react'
import { createRef, StrictMode } from 'react'
import { beforeEach, expect, test, vi } from 'vitest'
import { randomGame } from 'lines-testing/games'
import { cell, shown } from '../../test/board.js'
import { LinesReplay } from './index.js'
import ru from './locales/ru.js'
import { TURN_TIME } from './replay.js'

const game = randomGame({ seed: 1 }, 4)
const strictly = (element) => render(element, { wrapper: StrictMode })
const state = () => ({ ...document.querySelector('.lines-replay').dataset })
const caption = () => document.querySelector('.lines-caption').textContent
const button = (name) => screen.getByLabelText(name)
const press = (name) => fireEvent.click(button(name))
const wait = (turns) => act(() => vi.advanceTimersByTime(turns * TURN_TIME))

beforeEach(() => void vi.useFakeTimers())

test('it waits at the end, plays from the start a turn at a time, and leaves no timer', () => {
  const { unmount } = strictly(<LinesReplay game={game} />)
  expect(shown()).toEqual(game.position.board)
  press('Play')
  wait(2)
  expect(state()).toEqual({ state: 'playing', turn: '2' })
  expect(shown()).toEqual(seek(game, 2).position.board)
  unmount()
  expect(vi.getTimerCount()).toBe(0)
})

test('it steps, scrubs and plays by keyboard, and leaves the speed its own keys', () => {
  strictly(<LinesReplay game={game} />)
  const after = (element, key) => (
    fireEvent.keyDown(element, { key }),
    Object.values(state()).join(' ')
  )
  expect(after(button('Play'), 'ArrowLeft')).toBe('paused 3')
  expect(after(button('Play'), 'Home')).toBe('paused 0')
  expect(after(button('Speed'), 'End')).toBe('paused 0')
  expect(after(cell('a1'), ' ')).toBe('playing 0')
  expect(after(button('Turn'), ' ')).toBe('paused 0')
  fireEvent.change(button('Turn'), { target: { value: 2 } })
  expect(after(button('Step back'), 'ArrowRight')).toBe('paused 3')
  expect(after(button('Step back'), 'End')).toBe('paused 4')
})

test('it names a pass, and time runs out only at the last turn', () => {
  const start = createGame({ rules: { passing: true, seconds: 60 }, seed: 1 })
  strictly(<LinesReplay game={expire(makeMove(makeMove(start, PASS), PASS))} autoPlay />)
  expect(caption()).toBe('')
  wait(1)
  expect(caption()).toBe('Passed')
  wait(1)
  expect([caption(), state()]).toEqual([
    'Time is up',
    { state: 'paused', turn: '2', outcome: 'time' },
  ])
  press('Step back')
  expect(state()).toEqual({ state: 'paused', turn: '1' })
})

test('it never goes on into undone moves, and a game with no move does not play', () => {
  const { rerender } = strictly(<LinesReplay game={undo(game)} />)
  press('Step forward')
  expect(state().turn).toBe('3')
  rerender(<LinesReplay game={createGame({ seed: 2 })} autoPlay />)
  press('Play')
  expect(state()).toEqual({ state: 'paused', turn: '0' })
})

test('another game starts afresh at the same speed, and an equal copy plays on', () => {
  const { rerender } = strictly(<LinesReplay game={game} autoPlay />)
  fireEvent.change(button('Speed'), { target: { value: 2 } })
  wait(1)
  rerender(<LinesReplay game={decodeGame(encodeGame(game)).game} autoPlay />)
  expect(state().turn).toBe('2')
  const other = randomGame({ rules: 'classic', seed: 2 }, 9)
  rerender(<LinesReplay game={other} autoPlay />)
  wait(1.5)
  expect(shown()).toEqual(seek(other, 3).position.board)
  rerender(<LinesReplay game={other} autoPlay speed={3} />)
  expect(button('Speed')).toHaveValue('3')
})

test('a damaged game pauses and is reported, and a record in place of a game is refused', () => {
  const onError = vi.fn()
  const moves = game.moves.with(1, { from: 0, to: 0 })
  strictly(<LinesReplay game={{ ...game, moves }} autoPlay onError={onError} />)
  wait(4)
  expect(state()).toEqual({ state: 'paused', turn: '1' })
  expect(onError.mock.calls).toEqual([
    [{ code: 'game-damaged', message: expect.stringContaining('Move 2') }],
  ])
  vi.spyOn(console, 'error').mockImplementation(() => undefined)
  expect(() => render(<LinesReplay game={encodeGame(game)} />)).toThrow(/parseGame/)
})

test('it takes a ref, DOM props and a language', () => {
  const ref = createRef()
  strictly(<LinesReplay game={game} ref={ref} id="mine" className="wide" messages={ru} />)
  expect(ref.current).toBe(document.querySelector('#mine.lines-replay.wide'))
  expect(button('Скорость')).toHaveTextContent('0,5×')
  expect(ref.current).toHaveTextContent(ru.score)
})
