import { createGame, expire, makeMove, PASS, undo } from '@lines/core'
import { afterEach, expect, test, vi } from 'vitest'
import { createClock } from './clock.js'

afterEach(() => vi.useRealTimers())

test('the clock runs from the first move until the game ends, and undo gives no time back', () => {
  vi.useFakeTimers()
  const options = { rules: { seconds: 10, passing: true }, seed: 1 }
  let game = createGame(options)
  const onTick = vi.fn()
  const clock = createClock(game, onTick)
  const leftAfter = (next, milliseconds) => {
    clock.follow(game, next)
    game = next
    vi.advanceTimersByTime(milliseconds)
    return clock.secondsLeft()
  }
  expect(leftAfter(game, 5000)).toBe(10)
  expect(leftAfter(makeMove(game, PASS), 2500)).toBe(8)
  expect(leftAfter(undo(game), 500)).toBe(7)
  expect(leftAfter(expire(game), 5000)).toBe(7)
  expect(leftAfter(createGame(options), 5000)).toBe(10)
  expect([onTick.mock.calls.length, vi.getTimerCount()]).toEqual([3, 0])
})
