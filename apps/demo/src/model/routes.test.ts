import { createGame, encodeGame, presets } from '@lines/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { challengePath, parseRoute, rulesPath } from './routes.js'

const word = encodeGame(createGame({ seed: 'link' }))

test.each([
  ['/classic', 'play'],
  ['/daily/', 'play'],
  ['/custom', 'custom'],
  ['/custom/classic+width=12+points=1,2,3', 'play'],
  ['/scores/lines98', 'scores'],
  [`/game/${word}`, 'game'],
  [`/game/${word}).`, 'game'],
  [`/watch/${word}`, 'watch'],
  [`/challenge/${word}/120`, 'play'],
  ['/constructor', 'problem'],
  ['/game', 'problem'],
])('%s shows the %s view', (path, view) => {
  expect(parseRoute(path).view).toBe(view)
})

test('a mode’s path leads back to the same mode, however a link spelled it', () => {
  const path = rulesPath('custom', { ...presets.classic, width: 12 })
  expect(parseRoute('custom/CLASSIC%20width%3D12').mode.path).toBe(path)
  const challenge = challengePath({ ...createGame({ seed: 'a/b#c' }), undos: 3 }, 45)
  expect(parseRoute(challenge).mode).toMatchObject({ path: challenge, target: 45 })
})

test('no address throws', () => {
  const view = fc.constantFrom('', 'game/', 'custom/', 'scores/', `challenge/${word}/`)
  fc.assert(
    fc.property(
      view,
      fc.string({ unit: 'binary' }),
      (start, rest) => void expect(parseRoute(start + rest).view).toBeTypeOf('string'),
    ),
    { seed: 1 },
  )
})
