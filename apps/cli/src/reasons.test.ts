import { PASS, presets } from '@lines/core'
import { expect, test } from 'vitest'
import { praise, whyCostly } from './reasons.js'

const reason = (type, count, color?, missing?) => ({
  type,
  cells: Array(count).fill(0),
  color,
  missing,
})
const why = (reviewed, best = { from: 0, to: 1 }) =>
  whyCostly(presets.standard, { best, bestReasons: [], cost: { unit: 'danger' }, ...reviewed })

test.each([
  [[reason('clears', 11, 'red')], 'clears 11 reds'],
  [[reason('seals', 9), reason('builds', 4, 'blue', 1)], 'makes four blues, with one to go'],
  [[reason('frees', 3, 'green', 2)], 'makes way for three greens'],
  [
    [{ ...reason('builds', 3, 'red', 2), blocker: 0 }],
    'makes three reds, with two to go and one ball still in the way',
  ],
  [
    [{ ...reason('frees', 3, 'red', 2), blocker: 0 }],
    'makes way for three reds, with one ball still in the way',
  ],
  [
    [reason('clears', 5, 'red'), reason('takesMarks', 2), reason('breaksStones', 1)],
    'clears five reds and takes two marks and breaks one stone',
  ],
  [
    [{ ...reason('builds', 4, 'red', 1), toward: 'marks' }],
    'makes four reds on the way to a mark, with one to go',
  ],
  [[reason('opens', 1)], 'opens up one cell'],
  [[reason('blocks', 2, 'red', 3)], undefined],
])('a hint names the weightiest good reason: %#', (reasons, words) => {
  expect(praise({ reasons })).toBe(words)
})

test('a costly move gets its harm and the other move’s gain', () => {
  expect(why({ harm: reason('seals', 5), gain: reason('clears', 5, 'red') })).toBe(
    'You walled in five cells. a1-b1 would have cleared five reds.',
  )
  expect(why({ harm: reason('breaks', 3, 'red', 2) })).toBe(
    'You walked away from three reds. The coach finds a1-b1 safer.',
  )
  expect(why({ gain: reason('builds', 4, 'blue', 1) })).toBe(
    'a1-b1 would have made four blues, with one to go.',
  )
})

test('a clear is called a clear, beside the larger one that was given up', () => {
  const cleared = { cells: Array(5), color: 'blue', points: 5 }
  const bestFollowUp = { move: { from: 2, to: 3 }, cells: Array(6), color: 'blue', points: 12 }
  expect(why({ cause: 'points', cleared, bestFollowUp })).toBe(
    'You cleared five blues for 5 points. a1-b1, then c1-d1, would have cleared six blues for 12 points.',
  )
})

test('with nothing certain to say, no reason is made up', () => {
  expect(why({})).toBe('The coach finds a1-b1 safer.')
  expect(why({ cost: { unit: 'points' } })).toBe('The coach finds a1-b1 better.')
  expect(why({}, PASS)).toBe('The coach finds a pass safer.')
})
