import { hint, review, solve } from '@lines/coach'
import {
  createGame,
  createPosition,
  legalMoves,
  makeMove,
  pick,
  publicView,
  undo,
} from '@lines/core'
import { expect, test, vi } from 'vitest'
import { delivered, fakeWorkers } from '../../test/worker.js'
import { createCoach } from './coach.js'
import { describeHint } from './describe.js'
import { startThread } from './inPlace.js'

const position = createPosition({ seed: 'secret' })
const playOn = (game) => makeMove(game, legalMoves(game.position)[0])
const game = playOn(playOn(createGame({ seed: 'review' })))

function open(options = {}) {
  const { workers, startWorker } = fakeWorkers()
  const onError = vi.fn()
  return { coach: createCoach({ onError, startWorker, ...options }), workers, onError }
}

test('questions are answered in turn by one worker, and one that is cancelled as it waits never runs', async () => {
  const { coach, workers } = open()
  expect(workers).toEqual([])
  const puzzle = createPosition({
    rules: { width: 4, height: 3, lineLength: 4, spawn: 0, goal: { clear: 'board' } },
    board: 'rr../..../r..r',
  })
  const cancelled = new AbortController()
  const answers = Promise.all([
    coach.hint(position),
    coach.hint(position, { signal: cancelled.signal }),
    coach.solve(puzzle),
    coach.judge(game),
  ])
  await delivered()
  expect(JSON.stringify(workers[0].questions[0])).not.toContain('secret')
  cancelled.abort()
  for (const topic of ['hint', 'solve', 'review']) {
    await delivered()
    expect(workers[0].questions).toMatchObject([{ topic }])
    workers[0].answer()
  }
  expect(await answers).toEqual([hint(position), undefined, solve(puzzle), [...review(game)][1]])
  expect(workers.map(({ isAlive }) => isAlive)).toEqual([true])
})

test.each([
  ['hint', position],
  ['solve', position],
  ['judge', game],
])('cancelling a %s stops its worker, and the next question does not wait', async (ask, about) => {
  const { coach, workers, onError } = open()
  const cancelled = new AbortController()
  const answers = Promise.all([
    coach[ask](about, { signal: cancelled.signal }),
    coach.hint(position),
  ])
  await delivered()
  cancelled.abort()
  await delivered()
  expect(workers.map(({ isAlive }) => isAlive)).toEqual([false, true])
  workers[1].answer()
  expect(await answers).toEqual([undefined, hint(position)])
  expect(onError).not.toHaveBeenCalled()
})

test('with no worker, a review that is stopped does no more work', () => {
  const thread = startThread()
  const onmessage = vi.fn(() => thread.terminate())
  const now = vi.spyOn(performance, 'now')
  Object.assign(thread, { onmessage }).postMessage({ id: 1, topic: 'review', game, from: 1 })
  // The clock is read after each move, and again after each report that is not the last.
  expect([onmessage.mock.calls.length, now.mock.calls.length]).toEqual([1, 1])
})

test('a question that needs no answer starts no worker', async () => {
  const { coach, workers } = open()
  expect(await coach.hint(position, { signal: AbortSignal.abort() })).toBeUndefined()
  expect(await coach.judge(createGame())).toBeUndefined()
  expect(workers).toEqual([])
})

test('a coach that cannot start is reported, and is tried again with the next question', async () => {
  const startWorker = vi.fn(() => Promise.reject(new Error('No workers here.')))
  const { coach, onError } = open({ startWorker })
  for (const tries of [1, 2]) {
    expect(await coach.hint(position)).toBeUndefined()
    expect([onError.mock.calls.length, startWorker.mock.calls.length]).toEqual([tries, tries])
  }
  expect(onError).toHaveBeenLastCalledWith({
    code: 'worker-failed',
    message: expect.stringContaining('No workers here.'),
  })
})

test.each([
  ['https://site.example/worker.js', 'enforce', `"worker-src 'self'"`],
  ['blob', 'enforce', '"worker-src blob:"'],
  ['blob', 'report', 'Check the connection'],
])('when %s breaks a policy to %s, the cure is %s', async (blockedURI, disposition, cure) => {
  const { coach, workers, onError } = open()
  const hint = coach.hint(position)
  await delivered()
  workers[0].onerror(new Event('error'))
  const violation = { effectiveDirective: 'worker-src', blockedURI, disposition }
  document.dispatchEvent(Object.assign(new Event('securitypolicyviolation'), violation))
  expect(await hint).toBeUndefined()
  expect(onError.mock.calls[0][0].message).toContain(cure)
  expect(workers[0].isAlive).toBe(false)
})

test('a bad question is reported, and the next one is answered', async () => {
  const { coach, workers, onError } = open()
  const answers = Promise.all([
    coach.hint({}),
    coach.hint({ ...position, board: () => 'cannot be sent' }),
    coach.hint(position),
  ])
  await delivered()
  workers[0].answer()
  await delivered()
  workers[0].answer()
  expect((await answers).map(Boolean)).toEqual([false, false, true])
  expect(onError.mock.calls.map(([{ code }]) => code)).toEqual(['bad-question', 'bad-question'])
})

test.each([
  ['hint', null, 'rules'],
  ['hint', { ...position, rules: { ...position.rules, width: 1e9 } }, 'width'],
  ['hint', { ...position, board: ['red'] }, 'board'],
  ['hint', { ...position, next: [null] }, 'next'],
  ['solve', { ...position, turn: '1' }, 'turn'],
  ['judge', null, 'whole game'],
  ['judge', publicView(game), 'whole game'],
])('bad %s %# is refused with its cause', async (ask, about, cause) => {
  const { coach, onError } = open({ startWorker: startThread })
  expect(await coach[ask](about)).toBeUndefined()
  const [[{ code, message }]] = onError.mock.calls
  expect([code, message]).toEqual(['bad-question', expect.stringMatching(`RangeError: .*${cause}`)])
})

test('closing stops every worker and ends every question, with no error', async () => {
  const { coach, workers, onError } = open()
  const hint = coach.hint(position)
  coach.review(game).connect()
  await delivered()
  coach.close()
  expect(await hint).toBeUndefined()
  expect(coach.review(game).getState().status).toBe('stopped')
  expect(workers.map(({ isAlive }) => isAlive)).toEqual([false, false])
  expect(onError).not.toHaveBeenCalled()
})

test('the latest four reviews are remembered, each by its moves and its turn', () => {
  const { coach } = open()
  const first = coach.review(game)
  expect(coach.review(pick(game, game.position.board.findIndex(Boolean)))).toBe(first)
  expect(coach.review(undo(game)).getState().total).toBe(1)
  for (const seed of 'ab') coach.review(createGame({ seed }))
  expect(coach.review(game)).toBe(first)
  for (const seed of 'cdef') coach.review(createGame({ seed }))
  expect(coach.review(game)).not.toBe(first)
})

test('the pieces reach the worker, and a review is done without its tools’ turns', async () => {
  const { coach, workers } = open()
  const rules = { map: 'm..../s..../.....', hammers: 1, goal: { clear: 'marks' } }
  const start = createGame({ rules, board: 'rr*r./....r/g....' })
  const answer = coach.hint(start.position)
  const hammered = makeMove(start, { from: 10, to: 10, tool: 'hammer' })
  const reviewed = coach.review(makeMove(hammered, { from: 9, to: 4 }))
  reviewed.connect()
  await delivered()
  for (const worker of workers) worker.answer()
  expect(reviewed.getState()).toMatchObject({ status: 'done', total: 1, moves: [{ turn: 2 }] })
  expect(describeHint(await answer).text).toBe(
    'Clears five reds. Takes one mark. Breaks one stone.',
  )
  const verdict = coach.judge(hammered)
  await delivered()
  workers[0].answer()
  expect(await verdict).toBeUndefined()
  coach.close()
})
