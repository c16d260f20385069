import { expect, test, vi } from 'vitest'
import { createReview } from './review.js'

function open() {
  const cancel = vi.fn()
  const work = vi.fn(() => cancel)
  const answer = (moves) => work.mock.lastCall[1](moves?.map((turn) => ({ turn })))
  return { review: createReview(4, work), work, cancel, answer }
}

test('a review goes on from where it was after a stop, a failure and a visit elsewhere', () => {
  const { review, work, cancel, answer } = open()
  const disconnect = review.connect()
  answer([1])
  review.getState().stop()
  review.getState().resume()
  answer([2])
  answer(undefined)
  expect(review.getState().status).toBe('failed')
  review.getState().resume()
  // The third turn used a tool.
  answer([4])
  disconnect()
  review.connect()
  answer([5])
  expect(review.getState()).toMatchObject({
    moves: [1, 2, 4, 5].map((turn) => ({ turn })),
    status: 'done',
  })
  expect(work.mock.calls.map(([from]) => from)).toEqual([1, 2, 3, 5])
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
