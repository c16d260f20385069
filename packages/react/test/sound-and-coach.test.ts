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
import { blocksOf, readDoc } from 'lines-testing/docs'
import { run } from 'lines-testing/examples'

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

test('the exports are these, and each is a promise', () => {
  expect(Object.keys(sound)).toEqual(['createSounds'])
  expect(Object.keys(coach).sort().join(' ')).toBe(
    'createCoach describeHint describeMove goodReason useHint useReview',
  )
})

test('the docs list every message', () => {
  const page = readDoc('docs/hints.md')
  expect(Object.keys(en).filter((key) => !new RegExp(`\`${key}[\`(]`).test(page))).toEqual([])
})
