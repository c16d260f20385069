import { expect, test } from 'vitest'
import { isLeftOver, landingPath } from './landing.js'
import { createOffer, EVERYTHING } from './offer.js'

const today = '2027-03-10'
const [yesterday, now] = ['09', '10'].map((day) => new Date(`2027-03-${day}T12:00`).getTime())
const back = { unfinished: [], playedAt: yesterday, last: '', today, offer: EVERYTHING }
const waiting = (mode, more?) => [{ mode, left: false, date: yesterday, ...more }]
const oldDaily = waiting('daily', { day: '2027-03-09' })
const bare = createOffer({ modes: ['blitz'], features: { journey: false, puzzles: false } })

test.each([
  ['a newcomer', { playedAt: 0 }, 'standard'],
  ['a newcomer who has only looked round', { playedAt: 0, last: 'blitz' }, 'blitz'],
  ['a player with no game in progress', {}, 'today'],
  ['one who left in mid-game', { unfinished: waiting('standard') }, 'standard'],
  [
    'one who left in mid-stage',
    { last: 'stage/a-1', unfinished: waiting('stage/a-1') },
    'stage/a-1',
  ],
  ['one whose last stage has ended', { last: 'stage/a-1', unfinished: waiting('blitz') }, 'today'],
  ['one who put the game aside', { unfinished: waiting('standard', { left: true }) }, 'today'],
  [
    'one in today’s Daily',
    { last: 'daily', unfinished: waiting('daily', { day: today }) },
    'daily',
  ],
  ['one in yesterday’s', { last: 'daily', unfinished: oldDaily }, 'daily/2027-03-09'],
  ['one who has played since', { last: 'daily', unfinished: oldDaily, playedAt: now }, 'today'],
  ['a player whose host offers nothing for Today', { offer: bare }, 'blitz'],
  ['one whose stage is no longer on offer', { offer: bare, last: 'stage/a-1' }, 'blitz'],
])('%s lands on the right page', (_, arrival, path) => {
  expect(landingPath({ ...back, ...arrival })).toBe(path)
})

test('only the plain page that was left on an earlier day is left over', () => {
  const isIt = (path, more?) => isLeftOver(path, { ...back, last: path, ...more })
  expect(['standard', 'blitz', 'stage/a-1'].map((path) => isIt(path))).toEqual([true, true, true])
  expect([
    isIt('standard', { playedAt: now }),
    isIt('blitz', { last: 'standard' }),
    isIt('daily'),
    isIt('custom/classic+turnLimit=9'),
    isIt('scores'),
  ]).toEqual([false, false, false, false, false])
})
