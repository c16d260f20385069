import { createGame, formatGame, makeMove } from '@lines/core'
import { expect, test } from 'vitest'
import { randomGame } from 'lines-testing/games'
import { file, lines } from './lines.js'

test('auto plays seeded games to the cap, and writes records that verify, overwriting none', () => {
  const args = [
    'auto',
    '--games',
    '2',
    '--rules',
    'lines98',
    '--seed',
    'trial',
    '--cap',
    '30',
    '--out',
    'records',
  ]
  const [first, second] = [lines(args), lines(args)]
  expect(first).toMatchObject({ status: 0, stderr: '' })
  expect(first.stdout).toMatch(
    /^records.game-1\.txt: score \d+ in 30 turns, unfinished; lines98, seed trial\n.*seed trial 2\nmean of 2 games/,
  )
  expect(second.stdout).toBe(first.stdout.replace('game-1', 'game-3').replace('game-2', 'game-4'))
  expect(first.stdout).toContain(lines(['verify', 'records/game-2.txt']).stdout)
})

test.each([
  [['--games', '0'], 2, '--games is "0"'],
  [['--cap', '999999'], 2, 'at most 250000'],
  [['--out', file('taken', '')], 1, 'cannot be written to taken'],
])('auto %j exits with %i', (args, status, says) => {
  expect(lines(['auto', ...args])).toMatchObject({ status, stderr: expect.stringContaining(says) })
})

test('review charts the danger, labels it an index, and lists the worst moves first', () => {
  const game = randomGame({ rules: 'lines98', seed: 'review' })
  const name = file('reviewed.txt', formatGame(game))
  const moves = JSON.parse(lines(['review', name, '--json']).stdout)
  const worst = moves.toSorted((a, b) => b.loss - a.loss)[0]
  const { stdout } = lines(['review', name])
  expect(moves).toHaveLength(game.position.turn)
  expect(stdout).toMatch(/not a probability:\n[▁▂][▁-█]+█\n/)
  expect(stdout.split('\n').slice(3, 6)).toEqual([
    expect.stringMatching(/^moves: \d+ best, \d+ good, \d+ slips?, \d+ blunders?$/),
    `move ${worst.turn}: ${worst.played} was a ${worst.verdict} (cost: ${worst.loss.toFixed(1)} points of danger)`,
    expect.stringContaining(worst.best),
  ])
})

test('review says why a move was costly, in words and in JSON', () => {
  const rules = { width: 4, height: 3, lineLength: 3 }
  const game = createGame({ rules, seed: 'docs', board: 'rr.b/gb.g/bgr.' })
  const name = file('costly.txt', formatGame(makeMove(game, { from: 10, to: 11 })))
  expect(lines(['review', name]).stdout).toContain(
    'c3-c1 would have cleared three reds for 5 points.\n',
  )
  const [move] = JSON.parse(lines(['review', name, '--json']).stdout)
  expect(move).toMatchObject({
    cause: 'clears',
    missed: { move: 'c3-c1', cells: ['a1', 'b1', 'c1'] },
  })
  expect(move.bestReasons[0]).toEqual({ type: 'clears', cells: ['a1', 'b1', 'c1'], color: 'red' })
  expect(move.gain).toEqual(move.bestReasons[0])
})
