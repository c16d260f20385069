import { expect, test } from 'vitest'
import { addMonths, daysOfMonth } from './calendar.js'

test.each([
  ['2027-02', '2027-02-28', 0],
  ['2028-02', '2028-02-29', 1],
  ['2026-11', '2026-11-30', 6],
])('%s ends on %s, and starts %i days after a Monday', (month, last, offset) => {
  expect([daysOfMonth(month).days.at(-1), daysOfMonth(month).offset]).toEqual([last, offset])
})

test('months run on over the new year', () => {
  expect([addMonths('2026-12', 1), addMonths('2027-01', -1)]).toEqual(['2027-01', '2026-12'])
})
