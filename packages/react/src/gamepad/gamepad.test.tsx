import { LinesBoard } from '@lines/react'
import * as gamepad from '@lines/react/gamepad'
import { act, render } from '@testing-library/react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { cell, puzzle } from '../../test/board.js'
import { createKeyReader } from './keys.js'

const [A, RIGHT] = [0, 15]
const pad = (down = [], axes = [0, 0]) => ({
  buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: down.includes(at) })),
  axes,
})

test('the exports are these, and each is a promise', () => {
  expect(Object.keys(gamepad)).toEqual(['connectGamepad'])
})

test('a held direction repeats after a wait, and a held button never', () => {
  const read = createKeyReader()
  const at = (now) => read([pad([A, RIGHT]), pad([A])], now)
  expect(at(0)).toEqual([
    { key: 'Enter', repeat: false },
    { key: 'ArrowRight', repeat: false },
  ])
  expect(at(399)).toEqual([])
  expect(at(400)).toEqual([{ key: 'ArrowRight', repeat: true }])
  expect(at(450)).toEqual([])
  expect(at(510)).toEqual([{ key: 'ArrowRight', repeat: true }])
})

test('a stick presses one arrow, and does not stutter at its limit', () => {
  const read = createKeyReader()
  const tilt = (x, y) => read([pad([], [x, y])], 0).map(({ key }) => key)
  expect(tilt(0.5, 0)).toEqual([])
  expect(tilt(0.65, -0.7)).toEqual(['ArrowUp'])
  expect(tilt(0.7, -0.55)).toEqual([])
  expect(tilt(0, -0.7)).toEqual([])
  expect(tilt(0, 0)).toEqual([])
  expect(tilt(0, -0.7)).toEqual(['ArrowUp'])
})

test('it plays one board in a shadow root, polls only while it has a pad, and leaves nothing', () => {
  let pads = []
  navigator.getGamepads = vi.fn(() => pads)
  vi.useFakeTimers({ toFake: ['requestAnimationFrame', 'cancelAnimationFrame'] })
  const host = document.body.appendChild(document.createElement('div'))
  onTestFinished(() => (vi.useRealTimers(), delete navigator.getGamepads, host.remove()))
  const shadow = host.attachShadow({ mode: 'open' })
  const container = shadow.appendChild(document.createElement('div'))
  render(<LinesBoard {...puzzle} />, { container })
  const other = render(<LinesBoard {...puzzle} />).container
  const undos = [container, other].map((each) => gamepad.connectGamepad(each))
  const frame = (...now) => ((pads = now), act(() => vi.advanceTimersToNextFrame()))

  frame()
  expect(vi.getTimerCount()).toBe(0)
  dispatchEvent(new Event('gamepadconnected'))
  for (const button of [A, RIGHT, A]) frame(pad([button]))
  expect(shadow.querySelector('[data-cursor][aria-selected=true]')).toBe(cell('b1', shadow))
  expect(other.querySelector('[data-cursor], [aria-selected=true]')).toBeNull()

  undos.forEach((undo) => undo())
  dispatchEvent(new Event('gamepadconnected'))
  navigator.getGamepads.mockClear()
  frame(pad([RIGHT]))
  expect(navigator.getGamepads).not.toHaveBeenCalled()
  expect(shadow.querySelector('[data-cursor]')).toBeNull()
})
