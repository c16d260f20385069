import { createHash } from 'node:crypto'
import { createPosition, formatRules } from '@lines/core'
import { dailyPuzzle, puzzles } from '@lines/puzzles'
import { describe, expect, test } from 'vitest'
import { fingerprint } from '../miner/entries.js'
import { ideas } from '../src/generate/ideas.js'
import { outcomeAfter, prove } from '../miner/proof.js'
import { chapterLines } from '../src/data/chapters.js'
import { dailyLines } from '../src/data/daily.js'
import { parseEntry } from '../src/puzzle.js'

const dayAt = (index) => new Date(Date.UTC(2027, 0, 1 + index)).toISOString().slice(0, 10)
const daysFrom = (first, length) => Array.from({ length }, (_, i) => dailyPuzzle(dayAt(first + i)))
const dailies = daysFrom(0, 730)
const borrowed = [...daysFrom(-60, 60), ...daysFrom(730, 60), ...daysFrom(-200_000, 7)]
for (let cycle = 1; cycle < 8; cycle++) borrowed.push(...daysFrom(730 * cycle + 100, 7))

const printOf = ({ options }) => fingerprint(parseEntry(options.board))
const weekdayOf = ({ id }) => (new Date(id.slice('daily-'.length)).getUTCDay() + 6) % 7
const goalOf = ({ options }) => {
  const { clear } = options.rules.goal
  return !clear ? 'score' : clear === 'board' ? 'board' : 'colour'
}
const isRising = (values) => values.every((value, i) => !i || value >= values[i - 1])

test('every solution wins, with its last allowed move', () => {
  for (const puzzle of [...puzzles, ...dailies, ...borrowed]) {
    const start = createPosition(puzzle.options)
    expect(start.rules, puzzle.id).toMatchObject({ spawn: 0, turnLimit: puzzle.solution.length })
    expect(outcomeAfter(start, puzzle), puzzle.id).toBe('goal')
    expect([1, 2, 3, 4, 5, 6, 7], puzzle.id).toContain(puzzle.difficulty)
  }
})

test('no two puzzles are equal under turning, mirroring or recolouring', () => {
  expect(new Set([...puzzles, ...dailies].map(printOf)).size).toBe(120 + 730)
})

test.each([
  ['the chapters', puzzles, '72251afcfc48130b'],
  ['the 730 days', dailies, '1eabe89cab4dcad4'],
  ['other days', borrowed, 'cfc2d2d04133c8bf'],
])('the ids of %s name the boards and rules that players have stored', (_, list, hash) => {
  const text = list.map(({ id, options }) =>
    [id, options.board, options.seed, formatRules(createPosition(options).rules)].join(' '),
  )
  expect(createHash('sha256').update(text.join('\n')).digest('hex').slice(0, 16)).toBe(hash)
})

test.each([
  ['the chapters', puzzles],
  ['the days', dailies],
])('%s use every kind of goal and four sizes', (_, list) => {
  expect(new Set(list.map(goalOf))).toEqual(new Set(['board', 'colour', 'score']))
  expect(new Set(list.map(({ options }) => options.rules.width))).toEqual(new Set([5, 6, 7, 8]))
})

describe('the chapters', () => {
  test('are ten of twelve, from one move to more than seven', () => {
    expect(puzzles.map(({ id }) => id)).toEqual(
      Object.keys(ideas).flatMap((name) =>
        Array.from({ length: 12 }, (_, i) => `${name}-${i + 1}`),
      ),
    )
    expect(puzzles[0].solution).toHaveLength(1)
    expect(puzzles.at(-1).solution.length).toBeGreaterThan(7)
  })

  test.each(Object.keys(ideas))('%s rises, and a sample has its idea and least limit', (name) => {
    const chapter = puzzles.filter((puzzle) => puzzle.chapter === name)
    expect(isRising(chapter.map(({ difficulty }) => difficulty))).toBe(true)
    for (const line of chapterLines[name].filter((_, i) => i % 3 === 0))
      expect(prove(line, name), line).toMatchObject({ faults: [], narrow: true })
  })
})

describe('dailyPuzzle', () => {
  test('a sample of every weekday is narrow, and has its least limit', () => {
    for (const line of dailyLines.filter((_, day) => day % 53 === 0))
      expect(prove(line), line).toMatchObject({ faults: [], narrow: true })
  })

  test('every week rises from Monday to Sunday', () => {
    for (let monday = 3; monday + 7 <= dailies.length; monday += 7) {
      const week = dailies.slice(monday, monday + 7)
      expect(week.map(weekdayOf)).toEqual([0, 1, 2, 3, 4, 5, 6])
      expect(isRising(week.map(({ solution }) => solution.length))).toBe(true)
      expect(week[0].difficulty).toBeLessThanOrEqual(3)
      expect(Math.min(week[5].difficulty, week[6].difficulty)).toBeGreaterThanOrEqual(6)
    }
  })

  test('another day gets a puzzle of its weekday with a new look, under its own id', () => {
    const originals = new Map(dailies.map((puzzle) => [printOf(puzzle), puzzle]))
    for (const puzzle of borrowed) {
      const original = originals.get(printOf(puzzle))
      expect(weekdayOf(puzzle)).toBe(weekdayOf(original))
      expect(puzzle.options.board).not.toBe(original.options.board)
    }
    for (const day of ['2026-12-25', '2032-02-29', '0000-01-01', '9999-12-31'])
      expect(dailyPuzzle(day)).toMatchObject({ id: `daily-${day}`, chapter: 'daily' })
  })

  test.each(['', '2027-02-29', '2027-13-01', '2027-1-31', '31/01/2027', '2027-01-31T00:00Z'])(
    'refuses %j',
    (day) => {
      expect(() => dailyPuzzle(day)).toThrow(
        new RangeError(`The day is "${day}", but must be a real date written like 2027-01-31.`),
      )
    },
  )

  test.each([undefined, null, 20270131, new Date(0)])('refuses %s, which is not text', (day) => {
    expect(() => dailyPuzzle(day)).toThrow(RangeError)
  })
})
