import { createGame, seek } from '@lines/core'
import { expect, test } from 'vitest'
import { randomGame } from '../../../../packages/core/test/games.js'
import { dayOf, dayToOpen, streakOf } from './days.js'

test('a day is the local one, from its first minute to its last', () => {
  expect([dayOf(new Date(2027, 0, 1, 0, 0)), dayOf(new Date(2027, 0, 1, 23, 59))]).toEqual([
    '2027-01-01',
    '2027-01-01',
  ])
})

test.each([
  ['2028-03-01', 3],
  ['2028-03-02', 3],
  ['2028-03-03', 0],
  ['2028-02-26', 1],
])('on %s the streak is %i', (today, streak) => {
  expect(streakOf(new Set(['2028-02-26', '2028-02-28', '2028-02-29', '2028-03-01']), today)).toBe(
    streak,
  )
})

const finished = randomGame({ seed: 1 })
test.each([
  ['a game under way', { game: seek(finished, 3) }, 'stays'],
  ['an untouched game', { game: createGame(), seen: true }, 'moves on'],
  ['a result that is on screen', { game: finished, seen: true }, 'stays'],
  ['a result from after midnight', { game: finished, playedOn: '2027-05-05' }, 'stays'],
  ['a result from its own day', { game: finished, playedOn: '2027-05-04' }, 'moves on'],
])('on the next day, %s', (_, last, fate) => {
  expect(dayToOpen('2027-05-05', { day: '2027-05-04', seen: false, ...last })).toBe(
    fate === 'stays' ? '2027-05-04' : '2027-05-05',
  )
})
