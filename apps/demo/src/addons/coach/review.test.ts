import { expect, test, vi } from 'vitest'
import { createReview } from './review.js'

test('a review goes on from where it was after a stop, a failure and a visit elsewhere', () => {
  const cancel = vi.fn()
  const askReview = vi.fn(() => cancel)
  const answer = (moves) => askReview.mock.lastCall[2](moves)
  const review = createReview({ askReview }, { position: { turn: 4 } })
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
  expect(askReview.mock.calls.map(([, from]) => from)).toEqual([1, 2, 3, 4])
  expect(cancel).toHaveBeenCalledTimes(4)
})
