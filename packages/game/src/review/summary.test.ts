import { expect, test } from 'vitest'
import { contrastOf } from '../../../../packages/coach/src/contrast.js'
import { summarize } from './summary.js'

/** Reasons from text such as `seals 5, builds 2`. */
const reasonsOf = (text) =>
  [...text.matchAll(/(\w+) (\d+)/g)].map(([, type, count]) => ({
    type,
    cells: Array(Number(count)).fill(0),
  }))
const moveOf = ([verdict, played, best, loss = 0, answer], i = 0) => ({
  ...{ turn: i + 1, verdict, loss, danger: 10, best: { from: 0, to: answer ?? i } },
  reasons: reasonsOf(played),
  bestReasons: reasonsOf(best),
  ...contrastOf(reasonsOf(played), reasonsOf(best)),
  cause: reasonsOf(played).find(({ type }) => type === 'seals')?.type,
})

test.each([
  ['seals 5', 'clears 5', 'seals', 'clears'],
  ['builds 3, seals 2', 'builds 3, seals 2, frees 2', undefined, 'frees'],
  ['builds 2, seals 3', 'builds 4, seals 1', 'seals', 'builds'],
  ['builds 4', 'builds 3, blocks 3', undefined, undefined],
])('"%s" against "%s" is told as %s and %s', (played, best, harm, gain) => {
  const contrast = moveOf(['slip', played, best])
  expect([contrast.harm?.type, contrast.gain?.type]).toEqual([harm, gain])
})

test('a summary has the finest move, the commonest mistake and the costliest moves', () => {
  const { counts, grade, costly, finest, habit } = summarize(
    [
      ['best', 'builds 4', 'builds 4'],
      ['good', 'clears 5', 'clears 6'],
      ['slip', 'seals 2', 'builds 3', 3],
      ['blunder', 'clears 9, seals 4', 'clears 9, opens 2', 9],
    ].map(moveOf),
  )
  expect([counts, grade]).toEqual([{ best: 1, good: 1, slip: 1, blunder: 1 }, 'rough'])
  expect([costly.map(({ turn }) => turn), finest.turn]).toEqual([[4, 3], 2])
  expect(habit).toEqual({ cause: 'seals', moves: costly })
})

test('the lessons name each better move once, the costliest first', () => {
  const { lessons } = summarize(
    [
      ['blunder', '', '', 30],
      ['blunder', '', 'clears 5', 10, 40],
      ['blunder', '', 'clears 5', 20, 40],
      ['slip', 'seals 2', '', 3],
    ].map(moveOf),
  )
  expect(lessons.map(({ turn }) => turn)).toEqual([1, 3, 4])
})

test('with nothing certain to say, it names no move and no mistake', () => {
  const { finest, habit } = summarize([moveOf(['best', '', '']), moveOf(['slip', '', ''])])
  expect([finest, habit]).toEqual([undefined, undefined])
})
