import { createGame } from '@lines/core'
import { expect, test } from 'vitest'
import { solved } from '../../test/documents.js'
import { wordLoaders } from '../locales/languages.js'
import { progressOf, shareOfGoal, starsAmong } from './progress.js'
import { stops } from './stops.js'

let order = 0
function win(number, more?) {
  const { mode, rules, options, stars } = stops[number - 1]
  const { seed } = options
  return { mode: mode.path, rules, seed, turns: stars[1], assisted: 0, playOrder: order++, ...more }
}
const openAfter = (...wins) => stops.filter(progressOf(wins).isOpen).map(({ number }) => number)

test('two stages are open at the start, and a win opens the next two', () => {
  expect(openAfter()).toEqual([1, 2])
  expect(openAfter(win(1))).toEqual([1, 2, 3])
  expect(openAfter(win(2), win(4))).toEqual([1, 2, 3, 4, 5, 6])
  expect(openAfter(win(10))).toEqual([1, 2, 10, 11, 12])
  expect(openAfter(win(60))).toEqual([1, 2, 60])
})

test('a stage keeps its best stars, and the third needs a try with no help', () => {
  const starsOf = (...wins) => progressOf(wins).starsAt(stops[0])
  const slow = win(1, { turns: stops[0].mode.rules.turnLimit })
  expect([starsOf(), starsOf(slow), starsOf(win(1, { assisted: 1 }), slow)]).toEqual([0, 1, 2])
  expect(starsOf(win(1), slow)).toBe(3)
  expect(starsAmong(stops, progressOf([win(1), win(1), win(2, { assisted: 1 })]))).toBe(5)
})

test.each([{ seed: 'other' }, { rules: 'standard' }, { board: 'r..' }, { mode: 'stage/gone-1' }])(
  'a win of another game earns nothing: %j',
  (other) => expect(starsAmong(stops, progressOf([win(1, other)]))).toBe(0),
)

test('the next stage follows the latest win, and one that was skipped comes last', () => {
  const nextAfter = (...numbers) => progressOf(numbers.map((number) => win(number))).next?.number
  const all = stops.map(({ number }) => number)
  expect([nextAfter(), nextAfter(1, 3), nextAfter(3, 1), nextAfter(1, 2, 3, 1)]).toEqual([
    1, 4, 2, 4,
  ])
  expect([nextAfter(...all.filter((number) => number !== 7)), nextAfter(...all)]).toEqual([
    7,
    undefined,
  ])
})

test('every goal is reached from none of it to all of it', () => {
  for (const stop of stops) {
    expect(shareOfGoal(createGame(stop.options).position, stop), stop.id).toBe(0)
    expect(shareOfGoal(solved(stop).position, stop), stop.id).toBe(1)
  }
})

test.each(Object.entries(wordLoaders))('%s gives each stage a name of its own', async (_, load) => {
  const { stages } = (await load()).journey
  expect(Object.keys(stages)).toEqual(stops.map(({ id }) => id))
  expect(new Set(Object.values(stages)).size).toBe(stops.length)
})
