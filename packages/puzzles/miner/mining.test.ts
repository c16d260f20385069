import { expect, test } from 'vitest'
import { disguise } from '../src/disguise.js'
import { parseEntry } from '../src/puzzle.js'
import { findEntry } from '../src/generate/find.js'
import { fingerprint, formatEntry } from './entries.js'
import { prove } from './proof.js'
import { createRandom } from '../src/generate/random.js'
import { chapterRecipes } from '../src/generate/recipes.js'

const plainGaps = 'gg.gg./....../bb.bb./....../....../g....b board 5 1 a6c1 f6c3'

test('the same seed mines the same puzzle, and it passes the proof', () => {
  const mine = (seed) => {
    const random = createRandom(seed)
    let find
    while (!find) find = findEntry(chapterRecipes('making-way')[1], random)
    return formatEntry(find)
  }
  expect(mine('a')).toBe(mine('a'))
  expect(mine('b')).not.toBe(mine('a'))
  expect(prove(mine('a'), 'making-way')).toMatchObject({ faults: [], narrow: true })
})

test.each([
  'first-lines',
  'making-way',
  'order',
  'one-colour',
  'last-ball',
  'long-lines',
  'crosses',
  'diagonals',
  'mastery',
])('two plain gaps do not pass for a puzzle of %s', (chapter) => {
  expect(prove(plainGaps, chapter).faults).toEqual(['lacks the idea of its chapter'])
})

test('the proof sees a limit that is too high, one that is too low, and a wide puzzle', () => {
  expect(prove(plainGaps.replace('a6c1', 'a6b6 b6c1')).faults).toContain('has a shorter solution')
  expect(prove(plainGaps.replace(' f6c3', '')).faults).toEqual(['has no solution'])
  expect(prove('ggbgg./....../....../....../....../g..... green 5 2 c1f6 a6c1').narrow).toBe(false)
})

test('a fingerprint ignores turning and recolouring, and nothing else', () => {
  const entry = parseEntry(plainGaps)
  const looks = Array.from({ length: 8 }, (_, turn) => disguise(entry, turn, turn))
  expect(new Set(looks.map(({ board }) => board.replace(/\w/g, 'x'))).size).toBe(8)
  expect(new Set(looks.map(fingerprint)).size).toBe(1)
  expect(fingerprint(parseEntry(plainGaps.replace('g....b', 'b....b')))).not.toBe(
    fingerprint(entry),
  )
})
