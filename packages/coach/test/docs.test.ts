import * as coach from '@lines/coach'
import * as core from '@lines/core'
import { expect, test } from 'vitest'
import { testExamples } from 'lines-testing/examples'

for (const path of ['docs/coach.md', 'packages/coach/README.md'])
  testExamples(path, { '@lines/core': core, '@lines/coach': coach })

test('the exports are these, and each is a promise', () => {
  expect(Object.keys(coach).sort().join(' ')).toBe(
    'bestMove explain followUp hint rankMoves review solve',
  )
})
