import { afterEach, beforeEach, expect, test, vi } from 'vitest'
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
