import { afterMove, createGame, formatBoard, play, publicView, sample } from '@lines/core'
import { expect, test } from 'vitest'
import { move, must, randomGame, setUp } from 'lines-testing/games'

test('afterMove gives a move’s clears and the pieces left, with no spawn', () => {
  const view = setUp({ map: 'm...m/s..../....s', hammers: 1 }, ['rrrr./....*/*....'])
  const after = (text) => afterMove(view, move(view.rules, text))
  expect(after('e2-e1')).toMatchObject({
    ...{ ok: true, cleared: [0, 1, 2, 3, 4], points: 5 },
    ...{ stones: [14], marks: [], wilds: [10] },
  })
  expect(formatBoard({ ...view, ...after('e2-b2') })).toBe('rrrr.\n.*...\n*....')
  expect(after('hammer-a1')).toMatchObject({ cleared: [0], points: 0, tools: { hammer: 0 } })
  expect(after('e2-e3')).toEqual(play(view, move(view.rules, 'e2-e3')))
})

test.each([{}, { secret: true }, { wildEvery: 2, bombs: 1, map: 'xsm../...../.....' }])(
  'under %j, a sample looks like its view, and owes nothing to the real seed',
  (rules) => {
    const game = randomGame({ rules }, 1)
    const view = publicView(game).position
    const future = sample(view, 1)
    expect(publicView({ ...game, position: future }).position).toStrictEqual(view)
    expect(sample(game.position, '1')).toStrictEqual(future)
    expect(play(future, { from: -2, to: -2 }).code).toBe('off-board')
  },
)

test('samples keep the preview, and differ in what nobody can see', () => {
  const { position } = createGame({ rules: { secret: true, passing: true } })
  const spawns = [1, 2, 3, 4].map(
    (seed) => must(play(sample(position, seed), { from: -1, to: -1 })).events[1].balls,
  )
  for (const balls of spawns)
    expect(balls.map(({ color }) => color)).toEqual(position.next.map(({ color }) => color))
  expect(new Set(spawns.map((balls) => JSON.stringify(balls))).size).toBe(4)
  expect(() => sample(position, NaN)).toThrow(/^seed is NaN/)
})
