import { createPosition } from '@lines/core'
import { expect, test, vi } from 'vitest'
import { createCoachClient } from './client.js'

const position = createPosition({ seed: 'secret' })

function open(startWorker?) {
  const worker = { postMessage: vi.fn(), terminate: vi.fn() }
  const onError = vi.fn()
  const client = createCoachClient({ onError, startWorker: startWorker ?? (async () => worker) })
  const asked = (count) => vi.waitUntil(() => worker.postMessage.mock.calls[count - 1]?.[0])
  return { client, worker, onError, asked }
}

test('answers find their questions in any order, and a cancelled one gets none', async () => {
  const { client, worker, asked } = open()
  const listeners = [vi.fn(), vi.fn(), vi.fn()]
  const cancels = listeners.map((listener) => client.askMove(position, listener))
  expect(JSON.stringify(await asked(3))).not.toContain('secret')
  cancels[1]()
  for (const [{ id }] of worker.postMessage.mock.calls.toReversed())
    worker.onmessage({ data: { id, suggestion: `move ${id}` } })
  expect(listeners.map(({ mock }) => mock.calls)).toEqual([[['move 1']], [], [['move 3']]])
})

test('a coach that cannot start is reported, and is tried again with the next question', async () => {
  const startWorker = vi.fn(() => Promise.reject(new Error('Blocked')))
  const { client, onError } = open(startWorker)
  for (const tries of [1, 2]) {
    expect(await new Promise((answered) => client.askMove(position, answered))).toBeUndefined()
    expect([onError.mock.calls.length, startWorker.mock.calls.length]).toEqual([tries, tries])
  }
})

test('cancelling a review stops its worker', async () => {
  const { client, worker, asked } = open()
  const cancel = client.askReview({}, 1, vi.fn())
  await asked(1)
  cancel()
  await vi.waitFor(() => expect(worker.terminate).toHaveBeenCalledOnce())
})
