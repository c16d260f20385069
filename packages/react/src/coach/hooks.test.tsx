import { bestMove, explain, review } from '@lines/coach'
import { createGame, expire, legalMoves, makeMove } from '@lines/core'
import { act, renderHook } from '@testing-library/react'
import { StrictMode } from 'react'
import { expect, test, vi } from 'vitest'
import { delivered, fakeWorkers } from '../../test/worker.js'
import { useLinesStore } from '../useLinesStore.js'
import { createCoach, describeHint, useHint, useReview } from './index.js'
import ru from './locales/ru.js'

const options = { rules: { width: 5, height: 4, lineLength: 4 }, board: 'rrr../...../b...r/g....' }
const start = createGame({ ...options, seed: 1 })
const playOn = (game) => makeMove(game, legalMoves(game.position)[0])

function mount(useHook, initialProps?) {
  const { workers, startWorker } = fakeWorkers()
  const coach = createCoach({ startWorker, onError: vi.fn() })
  const render = () =>
    renderHook((props) => useHook(coach, props), { wrapper: StrictMode, initialProps })
  const answer = async (...given) => {
    await act(delivered)
    await act(async () => workers.at(-1).answer(...given))
  }
  return { ...render(), render, workers, answer }
}

function mountHint(hintOptions?, storeOptions = options) {
  return mount((coach) => {
    const store = useLinesStore({ ...storeOptions, seed: 1 })
    return { ...useHint(coach, store, hintOptions), store }
  })
}

test('a hint is asked for once, stays through a pick, and goes with its position', async () => {
  const onHint = vi.fn()
  const { result, workers, answer } = mountHint({ onHint })
  expect([result.current.status, workers]).toEqual(['idle', []])
  act(result.current.ask)
  act(result.current.ask)
  expect(result.current.status).toBe('thinking')
  await answer()
  const { pick, makeMove, undo } = result.current.store.getState()
  act(() => pick(0))
  act(result.current.ask)
  const move = bestMove(start.position)
  expect(result.current).toMatchObject({
    status: 'shown',
    move,
    text: 'Clears four reds.',
    highlights: [{ cells: [0, 1, 2, 3], tone: 'good' }],
  })
  expect(onHint.mock.calls).toEqual([[{ move, reasons: explain(start.position, move) }]])
  act(() => makeMove(move))
  act(undo)
  expect(result.current).toMatchObject({ status: 'idle', move: undefined, text: '' })
  expect(workers[0].questions).toEqual([])
})

test.each([
  ['cancelled', ({ result }) => result.current.cancel()],
  ['overtaken', ({ result }) => result.current.store.getState().makeMove({ from: 0, to: 5 })],
  ['unmounted', ({ unmount }) => unmount()],
])('a hint that is %s never arrives', async (_, interrupt) => {
  const onHint = vi.fn()
  const mounted = mountHint({ onHint })
  act(mounted.result.current.ask)
  await act(delivered)
  act(() => interrupt(mounted))
  await mounted.answer()
  expect([mounted.result.current.move, onHint.mock.calls]).toEqual([undefined, []])
})

test('a failure is said in the host’s language, and asking again tries again', async () => {
  const { result, workers, answer } = mountHint({ messages: ru })
  act(result.current.ask)
  await act(delivered)
  await act(async () => {
    workers[0].onerror(new Event('error'))
    await vi.waitUntil(() => !workers[0].isAlive)
  })
  expect(result.current).toMatchObject({ status: 'failed', text: ru.failed })
  act(result.current.ask)
  await answer()
  expect(result.current.text).toBe('Убирает 4 красных шара.')
})

test('the coach is told the time on a store’s clock', async () => {
  const { result, workers } = mountHint({}, { rules: { seconds: 90 } })
  act(result.current.ask)
  await act(delivered)
  expect(workers[0].questions[0].view.secondsLeft).toBe(90)
})

test('a game that the host holds gets hints, until it is over', async () => {
  const { result, rerender, answer } = mount(useHint, start)
  act(result.current.ask)
  await answer()
  expect(result.current.text).toBe(describeHint(result.current).text)
  expect(result.current.move).toEqual(bestMove(start.position))
  rerender(expire(start))
  act(result.current.ask)
  expect(result.current).toMatchObject({ status: 'idle', move: undefined })
})

test('a review stops with its component, and goes on when that is back', async () => {
  const game = playOn(playOn(start))
  const { result, unmount, render, workers, answer } = mount(useReview, game)
  await answer(0, 1)
  expect(result.current).toMatchObject({ status: 'running', total: 2, moves: [{ turn: 1 }] })
  unmount()
  const again = render().result
  await answer()
  expect(again.current).toMatchObject({ status: 'done', moves: [...review(game)] })
  expect(workers.filter(({ isAlive }) => isAlive)).toEqual([])
})

test('with no game, a review is idle and starts nothing', () => {
  const { result, workers } = mount(useReview, null)
  expect([result.current.status, workers]).toEqual(['idle', []])
})
