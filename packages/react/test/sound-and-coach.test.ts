import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as lines from '@lines/react'
import * as coach from '@lines/react/coach'
import en from '@lines/react/coach/locales/en'
import coachRu from '@lines/react/coach/locales/ru'
import ru from '@lines/react/locales/ru'
import * as sound from '@lines/react/sound'
import * as react from 'react'
import { renderToString } from 'react-dom/server'
import * as jsx from 'react/jsx-runtime'
import { expect, test } from 'vitest'
import { typeErrors } from '../../core/test/compile.js'
import { blocksOf, readDoc } from '../../core/test/docs.js'
import { run } from '../../core/test/examples.js'

const modules = {
  '@lines/react': lines,
  '@lines/react/coach': coach,
  '@lines/react/coach/locales/ru': coachRu,
  '@lines/react/locales/ru': ru,
  '@lines/react/sound': sound,
  '@lines/react/styles.css': {},
  react,
  'react/jsx-runtime': jsx,
}
const examples = ['docs/sound.md', 'docs/hints.md'].flatMap((path) => blocksOf(path, 'tsx'))

test.each(examples)('example %# renders a board on a server', (code) => {
  const { Game } = run(code, modules)
  expect(renderToString(react.createElement(Game))).toContain('role="gridcell"')
})

test('the examples compile, and so does a host written against the first release', () => {
  const folder = join(import.meta.dirname, '../../../node_modules/.cache/sound-and-coach')
  mkdirSync(folder, { recursive: true })
  // The types of the styles exist only after a build.
  examples.forEach((code, i) =>
    writeFileSync(join(folder, `${i}.tsx`), code.replace(/^import '.*css'$/m, '')),
  )
  const files = [
    ...examples.map((_, i) => `./${i}.js`),
    join(import.meta.dirname, 'released/sound-and-coach.js'),
  ]
  const all = join(folder, 'all.ts')
  writeFileSync(all, files.map((file) => `import {} from ${JSON.stringify(file)}`).join('\n'))
  expect(typeErrors(all)).toEqual([])
})

test('the exports are these, and each is a promise', () => {
  expect(Object.keys(sound)).toEqual(['createSounds'])
  expect(Object.keys(coach).sort().join(' ')).toBe(
    'createCoach describeHint describeMove goodReason useHint useReview',
  )
})

test('each entry is a client module', () => {
  const { exports } = JSON.parse(readDoc('packages/react/package.json'))
  const entries = Object.keys(exports).filter((name) => /^\.\/(sound|coach)/.test(name))
  expect(entries).toHaveLength(6)
  for (const name of entries)
    expect(readDoc(join('packages/react', exports[name]['@lines/source']))).toMatch(/^'use client'/)
})

test('the docs list every message', () => {
  const page = readDoc('docs/hints.md')
  expect(Object.keys(en).filter((key) => !new RegExp(`\`${key}[\`(]`).test(page))).toEqual([])
})
