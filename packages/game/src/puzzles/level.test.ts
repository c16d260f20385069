import { mergeDocument } from '@lines/core/profile'
import { expect, test } from 'vitest'
import { dice } from 'lines-testing/games'
import { levelAfter, outcomesIn, waitingIn } from './level.js'

test.each([2.5, 4, 6])(
  'a player whose match is difficulty %d solves about three in four',
  (skill) => {
    const roll = dice(3)
    const outcomes = []
    while (outcomes.length < 600) {
      const chance = 1 / (1 + 3 ** (Math.floor(levelAfter(outcomes)) - skill - 1))
      outcomes.push(roll(1000) < 1000 * chance)
    }
    expect(outcomes.filter(Boolean).length / outcomes.length).toBeCloseTo(0.75, 1)
  },
)

test('only a solve before any hint or failure counts as one, and only in Practice', () => {
  const all = {
    late: { 'practice.2': 1, failed: 7, solved: 8, unaided: 8 },
    clean: { 'practice.1': 1, solved: 3, unaided: 3, hinted: 4 },
    hinted: { 'practice.1': 1, hinted: 5, solved: 6 },
    waiting: { 'practice.2': 9 },
    'order-3': { solved: 2, unaided: 2 },
  }
  expect([outcomesIn(all), waitingIn(all)]).toEqual([[true, false, false], 'waiting'])
})

test('two devices that met one puzzle agree on its outcome', () => {
  const documentOf = (marks) => ({
    id: 'puzzle/a',
    version: 1,
    marks: { 'practice.1': 1, ...marks },
  })
  const [won, lost] = [documentOf({ unaided: 5 }), documentOf({ failed: 4 })]
  for (const { marks } of [mergeDocument(won, lost), mergeDocument(lost, won)])
    expect(outcomesIn({ a: marks })).toEqual([false])
})
