import { bestMove, rankMoves } from '@lines/coach'
import { createPosition, formatMove, play, presets } from '@lines/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyRules, anySeed } from 'lines-testing/arbitraries'
import { deepFreeze, randomGame, setUp } from 'lines-testing/games'
import { playOut } from '../test/players.js'

test('under any rules, the ranked moves are legal, distinct and in order, and the best is first', () => {
  fc.assert(
    fc.property(anyRules, anySeed, fc.nat(30), (rules, seed, turns) => {
      const position = deepFreeze(randomGame({ rules, seed }, turns).position)
      const ranked = rankMoves(position)
      const values = ranked.map(({ value }) => value)
      expect(ranked.length === 0).toBe(position.over)
      expect(
        ranked.filter(({ move, value }) => !play(position, move).ok || !Number.isFinite(value)),
      ).toEqual([])
      expect(new Set(ranked.map(({ move }) => JSON.stringify(move))).size).toBe(ranked.length)
      expect(values).toEqual(values.toSorted((a, b) => b - a))
      expect(bestMove(position)).toEqual(ranked[0]?.move ?? null)
    }),
    { seed: 1, numRuns: 120 },
  )
})

test('it reads only what a player sees, and remembers nothing between calls', () => {
  const positions = Object.keys(presets).map(
    (rules) => randomGame({ rules, seed: 'fair' }, 9).position,
  )
  const answers = positions.map(rankMoves)
  const read = new Set()
  const watched = positions.map(
    (position) => new Proxy(position, { get: (target, name) => (read.add(name), target[name]) }),
  )
  expect(watched.toReversed().map(rankMoves).toReversed()).toEqual(answers)
  expect(
    [...read].filter(
      (name) =>
        ![
          'rules',
          'board',
          'next',
          'level',
          'movesLeft',
          'turn',
          'score',
          'over',
          'secondsLeft',
          'stones',
          'marks',
          'wilds',
          'tools',
        ].includes(name),
    ),
  ).toEqual([])
})

test('it takes the line that saves a nearly full board', () => {
  const position = setUp('standard', [
    'gborpcgb',
    'orpcgbor',
    'pcgborpc',
    'rrrr..rb',
    'obpcgbog',
    'pcgbogpc',
    'gborpcgb',
    'orpcgbor',
  ])
  expect(formatMove(position.rules, bestMove(position))).toBe('g4-e4')
})

test('on a level’s last move, it takes the most points', () => {
  const rules = { movesPerLevel: 1 }
  const position = setUp(rules, [
    'gggg....',
    '........',
    'rrr.rr..',
    '........',
    'r......g',
    '........',
    '........',
    '........',
  ])
  expect(formatMove(position.rules, bestMove(position))).toBe('a5-d3')
})

test('a full board and an empty one have no move', () => {
  const position = createPosition()
  expect([
    bestMove(randomGame({ seed: 1 }).position),
    bestMove({ ...position, board: position.board.map(() => null) }),
  ]).toEqual([null, null])
})

// The floors are nine tenths of what the coach reaches. A greedy player lasts under 65 turns in each.
test.each([
  ['standard', 2, 160, 144],
  ['classic', 2, 160, 144],
  ['lines98', 2, 600, 540],
  [{ width: 10, height: 8, colorCount: 8, diagonals: true, preview: 'cells' }, 2, 300, 270],
  [
    { width: 7, height: 7, lineLength: 4, colorCount: 7, diagonals: true, preview: 'cells' },
    8,
    300,
    240,
  ],
])(
  'under %j, %i games of at most %i turns last %i on average',
  (rules, games, cap, floor) => {
    const turns = Array.from(
      { length: games },
      (_, seed) => playOut(bestMove, { rules, seed: `test ${seed}` }, cap).turn,
    )
    expect(turns.reduce((a, b) => a + b) / games).toBeGreaterThanOrEqual(floor)
  },
  300_000,
)
