import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { typeErrorsIn } from 'lines-testing/compile'
import { blocksOf } from 'lines-testing/docs'

const at = (path) => join(import.meta.dirname, path)
const filesIn = (folder) =>
  readdirSync(at(folder))
    .filter((name) => !name.includes('.test.'))
    .map((name) => at(`${folder}/${name.replace(/\.tsx?$/, '.js')}`))

test('every documented program compiles, and so does every host of a release', () => {
  // The element's types exist only after a build, so the host tests compile its page.
  const docs = readdirSync(at('../../../docs')).filter((name) => /(?<!element)\.md$/.test(name))
  const readmes = ['README.md', 'packages/react/README.md', 'packages/game/README.md']
  const pages = [...readmes, ...docs.map((name) => `docs/${name}`)]
  const pieces = pages.flatMap((page) =>
    [...blocksOf(page, 'tsx'), ...blocksOf(page, 'ts')].map((code, i) => [
      `${page.replaceAll('/', '-')}-${i}`,
      code,
    ]),
  )
  const stories = ['../stories/recipes', '../stories/examples', '../../game/stories/examples']
  const files = ['released', ...stories].flatMap(filesIn)
  files.push(at('unsetWords.js'))
  expect(typeErrorsIn(Object.fromEntries(pieces), files)).toEqual([])
})
