import * as core from '@lines/core'
import * as puzzles from '@lines/puzzles'
import * as generate from '@lines/puzzles/generate'
import * as journey from '@lines/puzzles/journey'
import { expect, test } from 'vitest'
import { testExamples } from 'lines-testing/examples'

for (const path of ['docs/puzzles.md', 'docs/journey.md', 'packages/puzzles/README.md'])
  testExamples(path, {
    '@lines/core': core,
    '@lines/puzzles': puzzles,
    '@lines/puzzles/generate': generate,
    '@lines/puzzles/journey': journey,
  })

test('the package exports the chapters and the daily puzzle', () => {
  expect(Object.keys(puzzles).sort()).toEqual(['dailyPuzzle', 'puzzles'])
})
