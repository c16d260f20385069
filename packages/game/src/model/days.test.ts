import { expect, test } from 'vitest'
import { dayOf, minutesToMidnight, streakOf } from './days.js'

test('a day is the local one, from its first minute to its last', () => {
  expect([dayOf(new Date(2027, 0, 1, 0, 0)), dayOf(new Date(2027, 0, 1, 23, 59))]).toEqual([
    '2027-01-01',
    '2027-01-01',
  ])
})

test('the minutes to midnight run from a whole day down to one', () => {
  const at = (...time) => minutesToMidnight(new Date(2027, 11, 31, ...time))
  expect([at(0), at(18, 30), at(23, 59, 59)]).toEqual([1440, 330, 1])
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
