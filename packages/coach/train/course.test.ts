import { expect, test } from 'vitest'
import { firstWeights, train } from './course.js'

const run = (seed) =>
  train(
    { rules: () => 'standard', moves: 1500, seed },
    firstWeights(),
    () => undefined,
  ).value.join()

test('a course changes the weights, and its seed alone decides how', () => {
  const [first, again, other] = [run(1), run(1), run(2)]
  expect([first === again, first === other, first === firstWeights().value.join()]).toEqual([
    true,
    false,
    false,
  ])
})
