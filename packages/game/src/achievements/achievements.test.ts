import { createGame, decodeGame, formatBoard, makeMove, seek } from '@lines/core'
import { expect, test } from 'vitest'
import records from '../../test/samples/feats.json' with { type: 'json' }
import { achievementGroups, earnedByDailies, earnedByPuzzles } from './achievements.js'
import { featsOf, latestFeatsOf } from './feats.js'

const { shapes, moves, modes } = achievementGroups

test.each([...shapes, ...moves, ...modes])('a real game earns %s with its last move', (id) => {
  const { game } = decodeGame(records[id])
  expect(featsOf(game)).toContain(id)
  expect(latestFeatsOf(game)).toContain(id)
  expect(featsOf(seek(game, game.position.turn - 1))).not.toContain(id)
})

test('a straight line is no cross, and a cross of nine balls is no line of nine', () => {
  expect(featsOf(decodeGame(records.nine).game)).not.toContain('cross')
  expect(featsOf(decodeGame(records.cross).game)).not.toContain('nine')
})

test('the same moves earn nothing under custom rules, or from a set-up board', () => {
  const { game } = decodeGame(records.nine)
  const { rules, seed } = game.start
  const custom = game.moves.reduce(
    makeMove,
    createGame({ seed, rules: { ...rules, passing: true } }),
  )
  const board = formatBoard(seek(game, game.position.turn - 1).position)
  const setUp = makeMove(createGame({ rules, seed, board }), game.moves.at(-1))
  for (const other of [custom, setUp]) {
    expect(other.events.find(({ type }) => type === 'clear').cells).toHaveLength(9)
    expect(featsOf(other)).toEqual([])
  }
})

const days = (...dates) => dates.map((date) => `2027-01-${String(date).padStart(2, '0')}`)

test('a streak of Dailies is dated by its last day, and a gap or a late try breaks it', () => {
  const results = days(9, 1, 2, 4, 5, 6, 7, 8, 10).map((day) => ({ day, date: +day.slice(-2) }))
  expect(earnedByDailies(results)).toEqual({ dailyStreak: 6, dailyWeek: 10 })
  const withLate = results.map((entry) => ({ ...entry, late: entry.date === 6 }))
  expect(earnedByDailies(withLate)).toEqual({ dailyStreak: 9 })
})

test('puzzles count when solved, unaided or on their own day', () => {
  const earned = (keys, marks) =>
    earnedByPuzzles(Object.fromEntries(keys.map((key) => [key, marks])))
  const some = (count) => Array.from({ length: count }, (_, i) => `order-${i}`)
  const unaided = { solved: true, unaided: true }
  const week = days(1, 2, 3, 4, 5, 6, 7)
  expect(earned(week, { hinted: true, onTime: true })).toEqual([])
  expect(earned(some(60), { solved: true, onTime: true })).toEqual(['firstPuzzle'])
  expect(earned(some(9), unaided)).toEqual(['firstPuzzle'])
  expect(earned(some(10), unaided)).toEqual(['firstPuzzle', 'unaided'])
  expect(earned(some(60), unaided)).toContain('unaidedMany')
  expect(earned(week, { solved: true })).toEqual(['firstPuzzle'])
  expect(earned(week, { solved: true, onTime: true })).toContain('puzzleWeek')
})
