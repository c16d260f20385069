import { afterEach, expect, test, vi } from 'vitest'
import { vibrate } from './vibration.js'

afterEach(() => void vi.unstubAllGlobals())

function felt({ type = 'clear', motion = 'system', media = ['coarse'], hasBeenActive = true }) {
  const shake = vi.fn()
  vi.stubGlobal('navigator', { vibrate: shake, userActivation: { hasBeenActive } })
  vi.stubGlobal('matchMedia', (query) => ({ matches: media.some((word) => query.includes(word)) }))
  vibrate({ type }, { motion })
  return shake.mock.calls.length > 0
}

test('a phone vibrates for a clear, and not for each ball that lands', () => {
  expect([felt({}), felt({ type: 'spawn' })]).toEqual([true, false])
})

test('it stays still with low motion, with a mouse, and before any gesture', () => {
  const calm = ['coarse', 'reduce']
  expect([
    felt({ motion: 'reduced' }),
    felt({ motion: 'none' }),
    felt({ media: calm }),
    felt({ media: [] }),
    felt({ hasBeenActive: false }),
  ]).not.toContain(true)
  expect(felt({ media: calm, motion: 'full' })).toBe(true)
})
