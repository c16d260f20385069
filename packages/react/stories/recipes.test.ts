import { expect, test } from 'vitest'
import { readDoc } from '../../core/test/docs.js'

test('docs/recipes.md links to every recipe and example, and to no file that is gone', () => {
  const files = Object.keys(import.meta.glob('./{examples,recipes}/*'))
  const linked = readDoc('docs/recipes.md').match(/(?<=packages\/react\/stories)\/[^)]+/g)
  expect(linked.map((path) => `.${path}`).sort()).toEqual(files.sort())
})
