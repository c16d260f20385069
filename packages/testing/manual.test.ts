import { join } from 'node:path'
import { expect, test } from 'vitest'
import { deadLinksIn, linksIn, readDoc } from './docs.js'

const at = (path) => join(import.meta.dirname, '../..', path)
const found = import.meta.glob([
  '/{*,docs/*}.md',
  '/{packages,apps,examples}/**/README.md',
  '!**/node_modules/**',
])
const files = Object.keys(found).map((path) => path.slice(1))
const pages = files.filter((path) => path.startsWith('docs/'))

test.each(files)('%s has no dead link', (path) => {
  expect(deadLinksIn(at(path))).toEqual([])
})

test.each(pages)('%s has at most 1,800 words', (path) => {
  expect(readDoc(path).match(/\S+/g).length).toBeLessThanOrEqual(1800)
})

test('the README links to every page', () => {
  expect(pages).toContain('docs/install.md')
  expect(linksIn(at('README.md'))).toEqual(expect.arrayContaining(pages))
})
