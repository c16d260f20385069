import { createGame, makeMove, seek, redo } from '@lines/core'
import { expect, test } from 'vitest'
import { endless, randomGame } from 'lines-testing/games'
import { rollOf, timelineOf } from './timeline.js'

const rules = { width: 5, height: 3, lineLength: 3, opening: 2 }
const cleared = makeMove(createGame({ rules, seed: 1, board: 'rr.../...r./....g' }), {
  from: 8,
  to: 2,
})
const of = (game, speed = 1) => timelineOf(game.position.rules, game.events, speed)

test('a cleared ball is a ghost that rolls first, and the line bursts outward from it', () => {
  const ghosts = of(cleared).actors.filter((actor) => actor.kind === 'ghost')
  const byBurst = ghosts.sort((a, b) => a.steps.at(-1).at - b.steps.at(-1).at)
  expect(byBurst.map((ghost) => ghost.cell)).toEqual([2, 1, 0])
  expect(byBurst[0].steps.map((step) => step.effect)).toEqual(['roll', 'burst'])
  expect(of(cleared).actors.find((actor) => actor.kind === 'points')).toMatchObject({
    cell: 2,
    value: 5,
  })
})

test('speed divides every time', () => {
  expect(of(cleared, 2).cues[1].at).toBe(of(cleared).cues[1].at / 2)
  expect(of(cleared, 2).duration).toBe(of(cleared).duration / 2)
})

test.each([endless, 'levels', { ...endless, width: 26, height: 26, spawn: 20 }])(
  'under %j, a roll takes at most 350 ms, a turn 700, and survivors are real balls',
  (rules) => {
    const game = randomGame({ rules, seed: 1 }, 40)
    for (let turn = 0; turn < game.moves.length; turn++) {
      const after = redo(seek(game, turn))
      const { actors, duration } = of(after)
      expect(duration).toBeLessThan(700)
      expect(actors[0].steps[0].duration).toBeLessThanOrEqual(350)
      // Or the ball would jump when the turn takes its roll over.
      expect(actors[0].steps[0]).toEqual(rollOf(after.events[0].path, 1))
      for (const { cell, color } of actors.filter((actor) => actor.kind === 'ball'))
        expect(after.position.board[cell]).toBe(color)
    }
  },
)
