// Every released address, with what it opens. People hold these links: never change a row.
import { formatRules } from '@lines/core'
import { expect, test } from 'vitest'
import { parseRoute } from '../src/model/routes.js'

const GAME = 'L1-JJHFBFDBAKACyBwByB2BtBxByBtByB1BAAADVDnKzWg0bkr1a6'
const START = 'L1-JJHFBFDBAKACyBwByB2BtBxByBtByB1BAAAA0943ukx'
const played = 'classic 2026-12-25 at turn 3'

const summary = ({ start, position }) =>
  `${formatRules(start.rules)} ${start.seed} at turn ${position.turn}`

/** A route in plain values. A mode's `path` also names its save. */
function opened(address) {
  const { view, mode, game, rules = mode?.rules, problem } = parseRoute(address)
  return {
    view,
    path: mode?.path,
    rules: rules && formatRules(rules),
    game: (game ?? mode?.from) && summary(game ?? mode.from),
    target: mode?.target,
    problem: problem?.reason,
  }
}

test.each([
  ...['standard', 'classic', 'levels', 'lines95', 'lines98'].map((name) => [
    `/${name}`,
    { view: 'play', path: name, rules: name },
  ]),
  ['/daily', { view: 'play', path: 'daily', rules: 'standard' }],
  ['/custom', { view: 'custom' }],
  ['/custom/standard', { view: 'play', path: 'custom/standard', rules: 'standard' }],
  [
    '/custom/classic+width=12+points=1,2,3',
    {
      view: 'play',
      path: 'custom/classic+width=12+points=1,2,3',
      rules: 'classic width=12 points=1,2,3',
    },
  ],
  [`/game/${GAME}`, { view: 'game', game: played }],
  [`/watch/${GAME}`, { view: 'watch', game: played }],
  [`/review/${GAME}`, { view: 'review', game: played }],
  [`/practice/${GAME}`, { view: 'play', path: `practice/${GAME}`, rules: 'classic', game: played }],
  ...[START, GAME].map((word) => [
    `/challenge/${word}/40`,
    {
      view: 'play',
      path: `challenge/${START}/40`,
      rules: 'classic',
      game: 'classic 2026-12-25 at turn 0',
      target: 40,
    },
  ]),
  ['/coach', { view: 'coach', rules: 'lines98' }],
  ['/coach/classic+width=12', { view: 'coach', rules: 'classic width=12' }],
  ['/scores', { view: 'scores' }],
  ['/scores/levels', { view: 'scores', rules: 'levels' }],
  ['/modes', { view: 'modes' }],
  ['/settings', { view: 'settings' }],
  ['/open', { view: 'open' }],
  ['/nowhere', { view: 'problem', problem: 'noSuchPage' }],
  ['/custom/huge', { view: 'problem', problem: 'badRules' }],
  [`/game/${GAME.slice(0, -1)}`, { view: 'problem', problem: 'badRecord' }],
])('#%s', (address, expected) => {
  expect(opened(address)).toEqual(expected)
})

// A mode's save and scoreboard are kept by its rules.
test.each([
  ['blitz', 'lines95 colorCount=4 opening=6 seconds=180'],
  ['sprint', 'lines95 colorCount=5 opening=8 turnLimit=30'],
  ['squares', 'standard colorCount=7 opening=5 shape=squares'],
  ['blocks', 'standard lineLength=6 opening=8 shape=blocks'],
])('#/%s', (path, rules) => {
  expect(opened(`/${path}`)).toEqual({ view: 'play', path, rules })
})

test.each([
  ['/daily/2027-01-31', { view: 'play', mode: { path: 'daily', day: '2027-01-31' } }],
  ['/puzzles', { view: 'puzzles' }],
  ['/puzzle', { view: 'puzzle' }],
  ['/puzzle/order-3', { view: 'puzzle', name: 'order-3' }],
  ['/puzzle/2027-01-31', { view: 'puzzle', name: '2027-01-31' }],
  ['/calendar', { view: 'calendar', kind: 'daily' }],
  ['/calendar/puzzles/2027-01', { view: 'calendar', kind: 'puzzles', month: '2027-01' }],
  ['/lesson', { view: 'lesson' }],
  ['/achievements', { view: 'achievements' }],
])('#%s', (address, route) => {
  expect(parseRoute(address)).toMatchObject(route)
})
