import { createGame, createPosition, expire } from '@lines/core'
import { expect, test } from 'vitest'
import { after, bruteForce, randomFrom, scatter } from '../test/puzzles.js'
import { solve } from './solve.js'

const options = (board, rules) => ({
  rules: { preset: 'classic', width: 6, height: 6, spawn: 0, ...rules },
  seed: 1,
  board,
})
const puzzle = (board, rules) => createPosition(options(board, rules))
const GREEN = '.c.o../or...r/ccc.rp/..ob../.bo.bo/gg.ggg'
const FIVE = '.b..../.oooo./g.rbo./g.r.b./ggr..b/g.r.br'

test.each([
  ['green', GREEN, 2],
  ['board', 'brrr.r/ggg.gb/.g.or./ooo.ob/.....b/.....b', 4],
  ['board', FIVE, 5],
])('clears %s from %s in %i moves, and no fewer', (clear, board, least) => {
  for (const turnLimit of [undefined, least, least + 5]) {
    const start = puzzle(board, { goal: { clear }, turnLimit })
    const { moves } = solve(start)
    expect(moves).toHaveLength(least)
    expect(after(start, moves).outcome).toBe('goal')
  }
  expect(solve(puzzle(board, { goal: { clear }, turnLimit: least - 1 })).code).toBe('unsolvable')
})

const ROUNDS = Number(process.env.SOLVE_ROUNDS ?? 40)
const kinds = ['lines', 'squares', 'blocks'].flatMap((shape) =>
  ['board', 'green', 'score'].map((goal) => [shape, goal]),
)

test.each(kinds)(
  'agrees with brute force on %s, with %s as the goal',
  (shape, goal) => {
    const random = randomFrom(13 + ROUNDS)
    const answers = new Set()
    for (let round = 0; round < ROUNDS * (shape === 'lines' ? 3 : 1);) {
      const isTiny = random(5) === 0
      const lineLength = shape === 'squares' ? 4 : isTiny ? 3 : 3 + Number(random(4) === 0)
      const rules = {
        shape,
        lineLength,
        width: isTiny ? 3 : 4 + random(2),
        height: isTiny ? 3 : 3 + random(2),
        diagonals: random(2) === 0,
        points: { line: 5, perExtra: random(4), perExtraSquared: random(2) },
        goal: goal === 'score' ? { score: 1 + random(16) } : { clear: goal },
        turnLimit: isTiny ? undefined : 2 + random(3),
      }
      const counts = [
        lineLength + random(isTiny ? 2 : 5),
        lineLength + random(isTiny ? 1 : 3),
        isTiny ? 0 : goal === 'board' ? lineLength * random(2) : random(5),
      ]
      const balls = counts.map((count, i) => 'gbo'[i].repeat(count)).join('')
      const free = rules.width * rules.height - balls.length
      const start = free < 6 && scatter(rules, balls, random)
      if (!start || start.over) continue
      round++
      const solution = solve(start)
      const answer = solution.ok ? solution.moves.length : solution.code
      expect(answer, JSON.stringify(start)).toBe(bruteForce(start))
      if (solution.ok) expect(after(start, solution.moves).outcome).toBe('goal')
      answers.add(answer)
    }
    expect(answers).toContain('unsolvable')
    expect(answers.size).toBeGreaterThan(2)
  },
  120_000,
)

test('counts the turns and points of a game under way, and knows one that is won or lost', () => {
  const start = puzzle(GREEN, { goal: { clear: 'green' }, turnLimit: 2 })
  const { moves } = solve(start)
  expect(solve(after(start, moves.slice(0, 1))).moves).toHaveLength(1)
  expect(solve(after(start, moves))).toEqual({ ok: true, moves: [] })
  expect(solve(after(start, [{ from: 1, to: 0 }])).code).toBe('unsolvable')
  const timedOut = expire(createGame(options(GREEN, { goal: { clear: 'green' } })))
  expect(solve(timedOut.position).code).toBe('unsolvable')

  const scoring = puzzle(FIVE, { goal: { score: 20 } })
  const way = solve(scoring).moves
  expect(solve(after(scoring, way.slice(0, -1))).moves).toHaveLength(1)
})

test('gives up when its work is done', () => {
  expect(solve(puzzle(FIVE, { goal: { clear: 'board' } }), { work: 10 }).code).toBe('too-hard')
})

test('refuses what is no puzzle, and a bound that is no amount of work', () => {
  const goal = { clear: 'board' }
  expect(() => solve(puzzle(FIVE, {}))).toThrow(/no goal/)
  expect(() => solve(puzzle(FIVE, { goal, spawn: 3 }))).toThrow(/spawn is 3/)
  for (const work of [0, -1, NaN])
    expect(() => solve(puzzle(FIVE, { goal }), { work })).toThrow(RangeError)
})
