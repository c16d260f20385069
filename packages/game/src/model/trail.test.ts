import { expect, test } from 'vitest'
import { parseRoute } from './routes.js'
import { arrive, stepTo } from './trail.js'

const walk = (paths, from = []) =>
  paths.split(' ').reduce((trail, path) => arrive(trail, path, parseRoute(path)), from)

test.each([
  ['standard puzzles puzzle/order-1 settings', 'standard puzzles puzzle/order-1 settings'],
  ['standard puzzles puzzle/order-1 puzzle/order-2', 'standard puzzles puzzle/order-2'],
  ['standard scores achievements scores', 'standard scores'],
  ['scores modes blitz', 'blitz'],
  ['nowhere settings', 'settings'],
])('after %s, the way back is %s', (opened, trail) => {
  expect(walk(opened).map(({ path }) => path)).toEqual(trail.split(' '))
})

test('a page that is come back to is the same page, at the path that it stepped to', () => {
  const stepped = stepTo(walk('standard scores'), 'scores/classic')
  expect(walk('settings scores/classic', stepped).at(-1)).toBe(stepped.at(-1))
  expect(walk('scores/levels', stepped).at(-1).id).not.toBe(stepped.at(-1).id)
})
