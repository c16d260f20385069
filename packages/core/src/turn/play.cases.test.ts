import { expect, test } from 'vitest'
import { lineCases } from '../../test/cases/lines.js'
import { turnCases } from '../../test/cases/turns.js'
import { playText, setUp } from 'lines-testing/games'

function outcomeOf(result) {
  if (!result.ok) return { code: result.code }
  const all = (type) => result.events.filter((event) => event.type === type)
  return {
    score: result.position.score,
    over: result.position.over,
    steps: all('move')[0].path.length - 1,
    cleared: all('clear').flatMap((event) => event.cells).length,
    spawned: all('spawn').flatMap((event) => event.balls).length,
  }
}

test.each([...lineCases, ...turnCases])('$name', ({ rules, board, next, move, outcome }) => {
  expect(outcomeOf(playText(setUp(rules, [board], next), move))).toMatchObject(outcome)
})
