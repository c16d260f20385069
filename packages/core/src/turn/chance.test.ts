import { createGame, createPosition } from '@lines/core'
import { expect, test } from 'vitest'
import { endless, randomGame } from 'lines-testing/games'
import { drawCell, drawColor, seedChance } from './chance.js'

/** Fails if the values' chi-squared is over four standard deviations from that of `kinds` even chances. */
function expectUniform(values, kinds) {
  const counts = new Map()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  const even = values.length / kinds
  const chiSquared = [...counts.values()].reduce(
    (sum, count) => sum + (count - even) ** 2 / even,
    0,
  )
  expect(counts.size).toBe(kinds)
  expect(Math.abs(chiSquared - (kinds - 1))).toBeLessThan(4 * Math.sqrt(2 * (kinds - 1)))
}

const many = (length, make) => Array.from({ length }, (_, i) => make(i))
const openings = many(30_000, (seed) => createGame({ seed }).events[0].balls)

test('colours and cells are uniform over the seeds', () => {
  expectUniform(
    openings.flat().map((ball) => ball.color),
    6,
  )
  expectUniform(
    openings.flat().map((ball) => ball.cell),
    64,
  )
})

test('cells are uniform over the empty ones', () => {
  const { start, position } = randomGame({ rules: endless, seed: 1 }, 40)
  const board = position.board.map((color, i) => (i % 9 ? '' : '/') + (color?.[0] ?? '.')).join('')
  const cells = many(
    5000,
    (seed) => createPosition({ rules: start.rules, seed, board }).next[0].cell,
  )
  expectUniform(cells, position.board.filter((color) => !color).length)
})

test.each([
  [{}, '1'],
  [{ secret: true }, '1'.repeat(64)],
])('under %j, one draw tells nothing of the next or of the other stream', (rules, seed) => {
  const chance = { rules, seed, ...seedChance(rules, seed) }
  expectUniform(
    many(50_000, () => `${drawColor(chance, 7)} ${drawColor(chance, 7)} ${drawCell(chance, 9)}`),
    7 * 7 * 9,
  )
})

test('near seeds give unrelated games', () => {
  const pairs = (field) =>
    openings
      .slice(1)
      .flatMap((balls, i) => balls.map((ball, j) => `${ball[field]} ${openings[i][j][field]}`))
  expectUniform(pairs('color'), 6 * 6)
  expectUniform(pairs('cell'), 64 * 64)
})
