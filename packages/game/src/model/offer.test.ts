import { expect, test } from 'vitest'
import { createOffer } from './offer.js'
import { homePath, parseRoute } from './routes.js'

const summer = { name: 'summer-cup', title: 'Summer', rules: 'classic turnLimit=20' }

test('only what the host offers has a page', () => {
  const offer = createOffer({ modes: [summer, 'blitz'], features: { puzzles: false } })
  const opened = (path) => parseRoute(path, offer)
  expect(opened('summer-cup')).toMatchObject({ mode: { rules: { width: 9, turnLimit: 20 } } })
  for (const path of ['standard', 'daily/2026-12-25', 'custom', 'puzzle/order-1', 'calendar'])
    expect(opened(path)).toMatchObject({ problem: { reason: 'noSuchPage' } })
  expect(['standard', 'blitz'].map((last) => homePath(last, offer))).toEqual([
    'summer-cup',
    'blitz',
  ])
})

test('the Daily of another day is never the home page', () => {
  expect(homePath('daily/2026-12-25', createOffer())).toBe('daily')
})

test.each([
  [['standart'], '"standart" is not a built-in mode: standard, '],
  [[], 'modes needs one that has rules'],
  [['custom'], 'modes needs one that has rules'],
  [['daily', 'daily'], 'modes has "daily" twice.'],
  [[{ ...summer, name: 'Summer Cup' }], 'small letters, digits and hyphens: "Summer Cup"'],
  [[{ ...summer, name: 'scores' }], 'Lines has a page named "scores"'],
  [[{ ...summer, rules: 'classic width=99' }], 'summer-cup: width is 99'],
  [[{ ...summer, rules: { width: 99 } }], 'summer-cup: width is 99'],
  [[{ ...summer, title: undefined }], 'summer-cup: a mode needs a title and rules.'],
])('the modes %j are refused', (modes, message) => {
  expect(() => createOffer({ modes })).toThrow(message)
})
