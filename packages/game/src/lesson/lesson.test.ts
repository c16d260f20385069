import { legalMoves } from '@lines/core'
import { expect, test } from 'vitest'
import { lessonAt, pickIn, retry } from './lesson.js'
import { exampleOf, steps } from './steps.js'

const played = (lesson, { from, to }) => pickIn(pickIn(lesson, from), to)

test.each(steps.map(({ name }, at) => [name, at]))(
  'in the step "%s", every move is accepted or can be tried again, and none ends the game',
  (_, at) => {
    const start = lessonAt(at)
    for (const move of legalMoves(start.game.position)) {
      const after = played(start, move)
      expect(after.game.position.over).toBe(false)
      if (after.says !== 'done')
        expect(played(retry(after), exampleOf(steps[at])).says).toBe('done')
    }
  },
)

test.each([
  [1, 'a1-e5', 'done'],
  [1, 'a1-b1', 'again'],
  [2, 'c5-c3', 'done'],
  [2, 'c2-c3', 'again'],
])('in step %i, counted from the top, %s gets the answer "%s"', (at, text, says) => {
  const cellOf = (name) => (name[1] - 1) * 5 + 'abcde'.indexOf(name[0])
  const [from, to] = text.split('-').map(cellOf)
  expect(played(lessonAt(at), { from, to }).says).toBe(says)
})

test('a cell with no path to it is explained, and the ball stays picked', () => {
  const lesson = played(lessonAt(1), { from: 0, to: 20 })
  expect([lesson.says, lesson.game.selected]).toEqual(['blocked', 0])
})

test.each([3, 4])('step %i brings the three balls of the preview after any move', (at) => {
  const { game } = lessonAt(at)
  for (const move of legalMoves(game.position)) {
    const { events } = played(lessonAt(at), move).game
    expect(events.map(({ type }) => type)).toEqual(['move', 'spawn'])
    expect(events[1].balls.map(({ color }) => color)).toEqual(
      game.position.next.map(({ color }) => color),
    )
  }
})
