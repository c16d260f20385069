import { readFileSync } from 'node:fs'
import { puzzles } from '@lines/puzzles'
import { expect, test } from 'vitest'
import { puzzleWordLoaders } from '../words/puzzles/loaders.js'
import { mergeProgress, progressIn } from './progress.js'
import { chapters, nextPuzzle, puzzleStreak } from './puzzles.js'

const sample = new URL('../../test/samples/local-storage-1-progress.json', import.meta.url)
const stored = JSON.parse(JSON.parse(readFileSync(sample, 'utf8'))['lines:progress'])

test('progress of version 1 opens whole', () => {
  expect({ version: 1, ...progressIn(stored) }).toEqual(stored)
})

test('a damaged part is left out, and costs no other', () => {
  const fields = JSON.parse(
    '{"puzzles":{"a":7,"b":{"solved":true,"hinted":"no"},"__proto__":{"solved":true}},"achievements":3}',
  )
  expect(progressIn(fields)).toEqual({ puzzles: { b: { solved: true } }, achievements: {} })
})

test('merging keeps every mark and the earlier date, in either order', () => {
  const a = { puzzles: { x: { hinted: true, solved: true } }, achievements: { cross: 9 } }
  const b = { puzzles: { x: { unaided: true }, y: { onTime: true } }, achievements: { cross: 5 } }
  for (const merged of [mergeProgress(a, b), mergeProgress(b, a)])
    expect(merged).toEqual({
      puzzles: { x: { hinted: true, solved: true, unaided: true }, y: { onTime: true } },
      achievements: { cross: 5 },
    })
})

test('a puzzle that was begun late, or not solved, is out of the streak', () => {
  const done = { solved: true, onTime: true }
  const streakWith = (marks) =>
    puzzleStreak(
      { puzzles: { '2027-01-01': done, '2027-01-02': marks, '2027-01-03': done } },
      '2027-01-04',
    )
  expect([done, { solved: true }, { onTime: true }].map(streakWith)).toEqual([3, 1, 1])
})

test('Next skips what is solved, comes round to what is not, and ends', () => {
  const allBut = (...open) => ({
    puzzles: Object.fromEntries(puzzles.map(({ id }, i) => [id, { solved: !open.includes(i) }])),
  })
  expect(nextPuzzle(allBut(0, 3), puzzles[1])).toBe(puzzles[3])
  expect(nextPuzzle(allBut(0, 3), puzzles[3])).toBe(puzzles[0])
  expect(nextPuzzle(allBut(3), puzzles[3])).toBeUndefined()
})

test.each(Object.entries(puzzleWordLoaders))('%s names every chapter', async (_, load) => {
  expect(Object.keys((await load()).chapters)).toEqual(chapters.map(({ name }) => name))
})
