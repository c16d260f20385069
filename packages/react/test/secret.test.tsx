// Under the rule `secret`, a seed has a form of its own, and a public view cannot be played.
import { hint, review, solve } from '@lines/coach'
import {
  createGame,
  createPosition,
  encodeGame,
  makeMove,
  presets,
  publicView,
  verifyGame,
} from '@lines/core'
import { checkDocuments } from '@lines/core/profile'
import { LinesBoard } from '@lines/react'
import { createCoach } from '@lines/react/coach'
import { createLinesScores, LinesScoreboard } from '@lines/react/scoreboard'
import { render, screen } from '@testing-library/react'
import { renderToString } from 'react-dom/server'
import { expect, test, vi } from 'vitest'
import { endless, randomGame } from 'lines-testing/games'
import { startThread } from '../src/coach/inPlace.js'
import { openBoard, openProfile } from './browser.js'

const seed = 'c0ffee12'.repeat(8)
const rules = { ...endless, turnLimit: 60, secret: true }
const scored = randomGame({ rules, seed })
const { score } = scored.position

test('a board with no seed draws on a server, and each new game draws its own', () => {
  expect(renderToString(<LinesBoard rules={rules} />)).toContain('gridcell')
  const board = openBoard({ rules })
  const seeds = [0, 1].map(() => (board.newGame(), board.state().game.start.seed))
  expect(seeds.join()).toMatch(/^([\da-f]{64}),(?!\1)[\da-f]{64}$/)
})

test('a game and its best are saved, apart from those of the same rules in the open', () => {
  const played = openBoard({ rules, seed, storageKey: 'k' })
  scored.moves.forEach(played.makeMove)
  const again = openBoard({ rules, storageKey: 'k' })
  expect(score).toBeGreaterThan(0)
  expect(again.state()).toMatchObject({ best: score, game: { position: scored.position } })
  again.newGame({ rules: { ...rules, secret: false } })
  expect(again.state().best).toBe(0)
  again.load(scored)
  expect(again.state().game).toBe(scored)
})

test('a profile keeps the result, and a server accepts it', async () => {
  const { profile } = await openProfile()
  scored.moves.forEach(openBoard({ rules, seed, profile }).makeMove)
  await profile.sync()
  const again = await openProfile()
  expect(again.getState().results).toMatchObject([{ score, record: encodeGame(scored) }])
  expect(checkDocuments(JSON.parse(await again.export()).documents).ok).toBe(true)
})

test('a scoreboard lists it, with a record that can be verified', async () => {
  const scores = createLinesScores({ storageKey: 'secret' })
  const { record } = scores.record(scored, { name: 'mine' })
  render(<LinesScoreboard scores={scores} rules={rules} />)
  await screen.findByText('mine')
  expect(verifyGame(record, { rules, seed }).ok).toBe(true)
})

test('the coach hints and reviews as in the open, whatever the future holds', async () => {
  const onError = vi.fn()
  const coach = createCoach({ startWorker: startThread, onError })
  const board =
    'rrr....../.b......./..b....../........./....g.g../........./.y......r/........./y........'
  const start = { rules: { preset: 'classic', preview: 'none' }, board }
  const open = randomGame({ ...start, seed: 1 }, 1)
  const expected = [hint(open.checkpoints[0]), ...review(open)]
  for (const key of [seed, 'f'.repeat(64)]) {
    const first = createGame({ ...start, rules: { ...start.rules, secret: true }, seed: key })
    const { position } = publicView(first)
    expect([await coach.hint(position), await coach.judge(makeMove(first, open.moves[0]))]).toEqual(
      expected,
    )
  }
  const classic = publicView(
    randomGame({ rules: { preset: 'classic', secret: true }, seed }, 8),
  ).position
  expect(await coach.hint(classic)).toEqual(hint({ ...classic, rules: presets.classic }))
  expect(onError).not.toHaveBeenCalled()
})

test('the coach solves a public view, but says that it cannot review one', async () => {
  const onError = vi.fn()
  const coach = createCoach({ startWorker: startThread, onError })
  const puzzle = { width: 4, height: 3, lineLength: 4, spawn: 0, goal: { clear: 'board' } }
  const board = 'rr../..../r..r'
  const { position } = publicView(createGame({ rules: { ...puzzle, secret: true }, board }))
  expect(await coach.solve(position)).toEqual(solve(createPosition({ rules: puzzle, board })))

  const reviewed = coach.review(publicView(scored))
  reviewed.connect()
  await vi.waitUntil(() => reviewed.getState().status === 'failed')
  expect(onError.mock.lastCall[0].message).toContain('needs a whole game')
})
