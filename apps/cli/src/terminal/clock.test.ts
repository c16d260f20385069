import { createGame, expire, makeMove, PASS, undo } from '@lines/core'
import { afterEach, expect, test, vi } from 'vitest'
import { createClock } from './clock.js'

afterEach(() => vi.useRealTimers())

test('the clock runs from the first move until the game ends, and undo gives no time back', () => {
  vi.useFakeTimers()
  const options = { rules: { seconds: 10, passing: true }, seed: 1 }
  let game = createGame(options)
  const onTick = vi.fn()
  const clock = createClock({ game }, onTick)
  const leftAfter = (next, milliseconds) => {
    clock.follow(next)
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

test('the clock goes on from a save, and counts nothing while it is stopped', () => {
  vi.useFakeTimers()
  const game = createGame({ rules: { seconds: 10 }, seed: 1 })
  const clock = createClock({ game, msUsed: 4200 }, vi.fn())
  for (let sitting = 0; sitting < 2; sitting++) {
    clock.follow(game)
    vi.advanceTimersByTime(500)
    clock.stop()
    vi.advanceTimersByTime(60_000)
  }
  expect([clock.msUsed(), clock.secondsLeft()]).toEqual([5200, 5])
})
