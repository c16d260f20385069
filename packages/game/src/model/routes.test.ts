import { createGame, encodeGame, parseRules, presets } from '@lines/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { finishedGames } from '../../test/games.js'
import { challengeAddress, challengePath, parseRoute, rulesPath } from './routes.js'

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
  ['/daily%20/2026-12-25', 'problem'],
  ['/daily-2026-12-25', 'problem'],
  ['/daily%2F2026-12-25%', 'problem'],
])('%s shows the %s view', (path, view) => {
  expect(parseRoute(path).view).toBe(view)
})

test.each(['stage/walls-3', '/Stage/WALLS-3/', 'stage/walls-3).', 'stage/walls-3%20is%20hard?a=1'])(
  '%s names a stage',
  (path) => expect(parseRoute(path)).toEqual({ view: 'stage', id: 'walls-3' }),
)

test('a mode’s path leads back to the same mode, however a link spelled it', () => {
  const path = rulesPath('custom', { ...presets.classic, width: 12 })
  expect(parseRoute('custom/CLASSIC%20width%3D12').mode.path).toBe(path)
  const challenge = challengePath({ ...createGame({ seed: 'a/b#c' }), undos: 3 }, 45)
  expect(parseRoute(challenge).mode).toMatchObject({ path: challenge, target: 45 })
})

test.each([
  'custom/standard+width=5+height=3+map=xoooo-omoso-ooooo',
  'custom/standard+width=5+height=3+map=xoooo-omoso-ooooo).',
  'Custom/map%3DXOOOO-OMOSO-OOOOO/',
  'custom/map=x..../.m.s./.....',
  'custom/map=x..../.m.s./.....+spawn=3.',
])('the map of %s is whole, and its path has no dot and no further slash', (address) => {
  const { rules, path } = parseRoute(address).mode
  expect(rules).toEqual(parseRules('map=x..../.m.s./.....').rules)
  expect(path).toBe('custom/standard+width=5+height=3+map=xoooo-omoso-ooooo')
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

test.each([
  ['/daily.', 'daily'],
  ['/Daily', 'daily'],
  ['/daily)?utm_source=chat', 'daily'],
  ['%2Fdaily%E3%80%82', 'daily'],
  ['/custom/classic+width=12.', 'custom/classic+width=12'],
  ['/Custom/classic%2Bwidth%3D12/', 'custom/classic+width=12'],
])('%s is read as %s', (address, path) => {
  expect(parseRoute(address).mode.path).toBe(path)
})

test('a challenge link that is cut anywhere sets no other score', () => {
  const [game] = finishedGames(1)
  const address = challengeAddress(game)
  const { score } = game.position
  expect(parseRoute(address).mode).toMatchObject({
    address,
    path: challengePath(game, score),
    target: score,
  })
  for (let length = 'challenge'.length; length < address.length; length++)
    expect(parseRoute(address.slice(0, length)).view).toBe('problem')
})

test.each(['', '/', '/x0', '/4x', '/-4', '/4.5', '/12%2050', `/${'9'.repeat(16)}`])(
  'a challenge whose score is %j is refused',
  (score) => {
    expect(parseRoute(`challenge/${word}${score}`).problem).toEqual({ reason: 'badTarget' })
  },
)

test.each(['%0D%0A', '%0A%3E%20', '%E2%80%8B', '%C2%AD'])('an address is read across %s', (gap) => {
  expect(parseRoute(`daily${gap}/2026-12-25`)).toEqual(parseRoute('daily/2026-12-25'))
  expect(parseRoute(`challenge/${word}/12${gap}50`).mode.target).toBe(1250)
})
