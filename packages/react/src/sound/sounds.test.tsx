import { LinesBoard } from '@lines/react'
import { render } from '@testing-library/react'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { click, puzzle } from '../../test/board.js'
import { notesOf } from './notes.js'
import { createSounds } from './sounds.js'

const select = { type: 'select', cell: 0, color: 'red' }
let devices, peaks, mayStart

beforeEach(() => {
  devices = []
  peaks = []
  mayStart = true
  vi.useFakeTimers()
  vi.stubGlobal(
    'AudioContext',
    class {
      state = 'suspended'
      currentTime = 0
      constructor() {
        devices.push(this)
      }
      // As in a browser, a refused request waits, and does not reject.
      resume = vi.fn(() => new Promise((resolve) => mayStart && resolve((this.state = 'running'))))
      suspend = async () => (this.state = 'suspended')
      close = async () => (this.state = 'closed')
    },
  )
  const gain = {
    setValueAtTime: () => gain,
    linearRampToValueAtTime: (peak) => (peaks.push(peak), gain),
    exponentialRampToValueAtTime: () => gain,
  }
  class Node {
    gain = gain
    connect = (next) => next
    start() {}
    stop() {}
  }
  vi.stubGlobal('OscillatorNode', Node)
  vi.stubGlobal('GainNode', Node)
})
afterEach(() => {
  // This releases every device, so that no test leaves a listener to the next.
  document.dispatchEvent(new Event('visibilitychange'))
  vi.restoreAllMocks()
  vi.unstubAllGlobals()
  vi.useRealTimers()
})

test('the first sound wakes the device and is heard, and each follows the volume', async () => {
  let volume = 0
  const sounds = createSounds({ volume: () => volume })
  sounds.play(select)
  expect(devices).toEqual([])
  for (volume of [1, 0.5, 7, 0, -1, NaN]) {
    sounds.play(select)
    await vi.advanceTimersByTimeAsync(0)
  }
  expect([devices.length, peaks]).toEqual([1, [0.09, 0.045, 0.09]])
})

test.each([
  [100, 1],
  [1000, 0],
])(
  'a device that a gesture wakes after %i ms plays %i of the notes that waited',
  async (wait, heard) => {
    mayStart = false
    const sounds = createSounds()
    sounds.fanfare()
    sounds.play(select)
    await vi.advanceTimersByTimeAsync(wait)
    mayStart = true
    dispatchEvent(new Event('touchend'))
    await vi.advanceTimersByTimeAsync(0)
    expect(peaks).toHaveLength(heard)
    devices[0].resume.mockClear()
    dispatchEvent(new Event('click'))
    expect(devices[0].resume).not.toHaveBeenCalled()
  },
)

test('closing lets go of the device, and the next sound takes another', async () => {
  const sounds = createSounds()
  sounds.fanfare()
  sounds.close()
  sounds.play(select)
  await vi.advanceTimersByTimeAsync(0)
  expect([devices.map(({ state }) => state), peaks.length]).toEqual([['closed', 'running'], 1])
})

test('a browser with no audio is reported once', () => {
  vi.stubGlobal('AudioContext', undefined)
  const onError = vi.fn()
  const sounds = createSounds({ onError })
  sounds.play(select)
  sounds.fanfare()
  expect(onError.mock.calls).toEqual([[{ code: 'audio-unavailable', message: expect.any(String) }]])
})

test('a device that refuses to wake costs one sound, and is no error', async () => {
  const onError = vi.fn()
  const sounds = createSounds({ onError })
  sounds.play(select)
  await vi.advanceTimersByTimeAsync(0)
  devices[0].state = 'interrupted'
  devices[0].resume.mockRejectedValue(new DOMException('In a call', 'InvalidStateError'))
  for (const heard of [1, 2]) {
    sounds.play(select)
    await vi.advanceTimersByTimeAsync(0)
    expect(peaks).toHaveLength(heard)
  }
  expect(devices.map(({ state }) => state)).toEqual(['closed', 'running'])
  expect(onError).not.toHaveBeenCalled()
})

test('the device sleeps five seconds after the last sound, and wakes for the next', async () => {
  const sounds = createSounds()
  for (const [silence, state] of [
    [4000, 'running'],
    [4000, 'running'],
    [5000, 'suspended'],
    [0, 'running'],
  ]) {
    sounds.play(select)
    await vi.advanceTimersByTimeAsync(silence)
    expect(devices.map(({ state }) => state)).toEqual([state])
  }
  expect(peaks).toHaveLength(4)
})

test.each(['hidden', 'muted'])('a %s page holds no device and no timer', async (cause) => {
  let volume = 1
  const sounds = createSounds({ volume: () => volume })
  sounds.play(select)
  await vi.advanceTimersByTimeAsync(0)
  if (cause === 'hidden') {
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(true)
    document.dispatchEvent(new Event('visibilitychange'))
  } else {
    volume = 0
    sounds.play(select)
  }
  expect([devices.map(({ state }) => state), vi.getTimerCount()]).toEqual([['closed'], 0])
})

test("a board in another window is heard while that is shown, whatever its opener's state", async () => {
  const page = document.body.appendChild(document.createElement('iframe')).contentDocument
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(true)
  vi.spyOn(page, 'hidden', 'get').mockReturnValue(false)
  const container = page.body.appendChild(page.createElement('div'))
  render(<LinesBoard {...puzzle} onPlayback={createSounds().play} />, { container })
  click('c2', page)
  await vi.advanceTimersByTimeAsync(0)
  expect(peaks).not.toEqual([])
  page.dispatchEvent(new Event('visibilitychange'))
  expect(devices.map(({ state }) => state)).toEqual(['closed'])
})

test('each piece and tool has a tune of its own, and a wild’s hides its colour', () => {
  const spawn = (ball) => ({ type: 'spawn', balls: [{ cell: 0, ...ball }] })
  const tunes = [
    ...[select, { ...select, wild: true }, { type: 'break' }, { type: 'unmark' }],
    ...['occupied', 'unreachable'].map((code) => ({ type: 'refuse', code })),
    ...['hammer', 'bomb'].map((tool) => ({ type: 'tool', tool })),
  ].map((event) => JSON.stringify(notesOf(event)))
  expect(new Set(['[]', ...tunes]).size).toBe(9)
  const [red, blue] = ['red', 'blue'].map((color) => notesOf(spawn({ color, wild: true })))
  expect(red).toEqual(blue)
})

test('clears in a row climb a step each, up to an octave', () => {
  const pitchOf = (streak) => notesOf({ type: 'clear', cells: [0, 1, 2, 3, 4], streak })[0].step
  expect([undefined, 2, 3, 6, 7, 50].map(pitchOf)).toEqual([5, 6, 7, 10, 10, 10])
})

test('a heartbeat follows the balls on a tense board, grows with the tension, and ends', () => {
  const spawn = { type: 'spawn', balls: [{ cell: 0, color: 'red' }] }
  const [ball, ...calm] = notesOf(spawn)
  const beats = [1, 2, 3].map((tension) => notesOf({ ...spawn, tension }).slice(1))
  expect(calm).toEqual([])
  expect(beats[1][0].volume).toBeGreaterThan(beats[0][0].volume)
  expect(beats[2].length).toBeGreaterThan(beats[1].length)
  for (const { step, at, length } of beats.flat()) {
    expect(step).toBeLessThan(ball.step)
    expect(at).toBeGreaterThan(ball.at + ball.length)
    expect(at + length).toBeLessThan(1.5)
  }
})

test('a spawn that repeats at once is heard once', async () => {
  const sounds = createSounds()
  for (let cell = 0; cell < 30; cell++) {
    sounds.play({ type: 'spawn', balls: [{ cell, color: 'red' }] })
    await vi.advanceTimersByTimeAsync(1)
  }
  expect(peaks).toHaveLength(1)
})
