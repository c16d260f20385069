import { expect, test } from 'vitest'
import { contrastOf } from './contrast.js'

/** Reasons from text such as `seals 5, builds 2`. */
const reasonsOf = (text) =>
  [...text.matchAll(/(\w+) (\d+)/g)].map(([, type, count]) => ({
    type,
    cells: Array(Number(count)).fill(0),
  }))

test.each([
  ['seals 5, blocks 2', 'clears 5, opens 2', { harm: 'seals 5', gain: 'clears 5' }],
  ['builds 3, seals 2', 'builds 3, seals 2, frees 2', { gain: 'frees 2' }],
  ['builds 2, seals 3', 'builds 4, seals 1', { harm: 'seals 3', gain: 'builds 4' }],
  ['builds 4', 'builds 3, blocks 3', {}],
])('"%s" against "%s" gives %j', (played, best, expected) => {
  const sides = Object.entries(expected).map(([side, text]) => [side, reasonsOf(text)[0]])
  expect(contrastOf(reasonsOf(played), reasonsOf(best))).toStrictEqual(Object.fromEntries(sides))
})
