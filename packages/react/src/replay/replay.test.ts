import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { randomGame } from 'lines-testing/games'
import { createLinesReplay, TURN_TIME } from './replay.js'

const game = randomGame({ seed: 1 }, 4)
const standing = ({ getState }) => [getState().game.position.turn, getState().playing]

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

test('it plays to the end at its speed, stops there, and starts over', () => {
  const replay = createLinesReplay(game, { autoPlay: true })
  const disconnect = replay.connect()
  vi.advanceTimersByTime(TURN_TIME)
  expect(standing(replay)).toEqual([1, true])
  replay.getState().setSpeed(4)
  vi.advanceTimersByTime(TURN_TIME)
  expect(standing(replay)).toEqual([4, false])
  replay.getState().toggle()
  expect(standing(replay)).toEqual([0, true])
  disconnect()
  expect(vi.getTimerCount()).toBe(0)
})

test('going to a turn pauses, and only a step forward has events', () => {
  const { getState } = createLinesReplay(game, { autoPlay: true })
  getState().seek(2)
  expect(getState()).toMatchObject({ playing: false, game: { events: [] } })
  getState().seek(3)
  expect(getState().game.events[0].type).toBe('move')
})
