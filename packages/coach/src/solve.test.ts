import { createGame, createPosition, expire, legalMoves, makeMove } from '@lines/core'
import { expect, test } from 'vitest'
import { after, bruteForce, randomFrom, scatter } from '../test/puzzles.js'
import { bestMove } from './coach.js'
import { review } from './review.js'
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

const ROUNDS = Number(process.env.SOLVE_ROUNDS ?? 24)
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

test('following hints reaches the goal within the least limit', () => {
  const random = randomFrom(2)
  const goals = [{ score: 5 }, { clear: 'green' }, { clear: 'board' }]
  for (let round = 0; round < 30;) {
    const rules = { width: 5, height: 5, lineLength: 4, diagonals: true, goal: goals[round % 3] }
    const start = scatter({ ...rules, turnLimit: 7 }, 'ggggbbbbboooorrrr', random)
    const turnLimit = start && solve(start, { work: 50_000 }).moves?.length
    if (!turnLimit || turnLimit < 2) continue
    round++
    let position = { ...start, rules: { ...start.rules, turnLimit } }
    while (!position.over) position = after(position, [bestMove(position)])
    expect(position.outcome).toBe('goal')
  }
}, 60_000)

test('a hint is still a legal move where the puzzle cannot be solved', () => {
  const start = puzzle(FIVE, { goal: { clear: 'board' }, turnLimit: 3 })
  expect(legalMoves(start)).toContainEqual(bestMove(start))
})

test('a review blames a move that spoils a puzzle, and not one that only uses a spare turn', () => {
  const idleMoveWith = (turnLimit) => {
    const game = createGame(options(GREEN, { goal: { clear: 'green' }, turnLimit }))
    return review(makeMove(game, { from: 1, to: 0 })).next().value
  }
  expect(idleMoveWith(2)).toMatchObject({ loss: 100, verdict: 'blunder' })
  expect(idleMoveWith(3)).toMatchObject({ loss: 0, verdict: 'good' })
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
