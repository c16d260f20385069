import { expect, test, vi } from 'vitest'
import { createReview } from './review.js'

function open() {
  const cancel = vi.fn()
  const work = vi.fn(() => cancel)
  const answer = (moves) => work.mock.lastCall[1](moves)
  return { review: createReview(4, work), work, cancel, answer }
}

test('a review goes on from where it was after a stop, a failure and a visit elsewhere', () => {
  const { review, work, cancel, answer } = open()
  const disconnect = review.connect()
  answer(['a'])
  review.getState().stop()
  review.getState().resume()
  answer(['b'])
  answer(undefined)
  expect(review.getState().status).toBe('failed')
  review.getState().resume()
  answer(['c'])
  disconnect()
  review.connect()
  answer(['d'])
  expect(review.getState()).toMatchObject({ moves: ['a', 'b', 'c', 'd'], status: 'done' })
  expect(work.mock.calls.map(([from]) => from)).toEqual([1, 2, 3, 4])
  expect(cancel).toHaveBeenCalledTimes(4)
})

test('two readers share the work, which goes on until both have left', () => {
  const { review, work, cancel } = open()
  const [first, second] = [review.connect(), review.connect()]
  first()
  first()
  expect([work.mock.calls.length, cancel.mock.calls.length]).toEqual([1, 0])
  second()
  expect(cancel).toHaveBeenCalledOnce()
})
