import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { typeErrorsIn } from './compile.js'
import { blocksOf } from './docs.js'

const at = (path) => join(import.meta.dirname, '..', path)
const filesIn = (folder) =>
  readdirSync(at(folder))
    .filter((name) => !name.includes('.test.'))
    .map((name) => `${folder}/${name}`)

const hosts = [
  'core/test/host.ts',
  'core/test/brokenHost.ts',
  'coach/test/host.ts',
  'react/test/unsetWords.tsx',
  'game/test/strictHost.ts',
  ...filesIn('react/test/released'),
  ...filesIn('react/stories/recipes'),
  ...filesIn('react/stories/examples'),
  ...filesIn('game/stories/examples'),
]

// One test, because most of its time goes on the libraries and the packages' source.
test('every documented program and every host compiles, but for the one that breaks a type', () => {
  // The element's types exist only after a build, so the host tests compile its page.
  const docs = readdirSync(at('../docs')).filter((name) => /(?<!element)\.md$/.test(name))
  const readmes = ['README.md', 'packages/react/README.md', 'packages/game/README.md']
  const pages = [...readmes, ...docs.map((name) => `docs/${name}`)]
  const pieces = pages.flatMap((page) =>
    [...blocksOf(page, 'tsx'), ...blocksOf(page, 'ts')].map((code, i) => [
      `${page.replaceAll('/', '-')}-${i}`,
      code,
    ]),
  )
  const files = hosts.map((path) => at(path.replace(/\.tsx?$/, '.js')))
  expect(typeErrorsIn(Object.fromEntries(pieces), files)).toEqual([
    expect.stringMatching(/brokenHost\.ts:4: Property 'to' is missing/),
  ])
}, 120_000)
