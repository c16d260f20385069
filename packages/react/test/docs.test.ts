import { readdirSync } from 'node:fs'
import * as core from '@lines/core'
import * as lines from '@lines/react'
import en from '@lines/react/locales/en'
import ru from '@lines/react/locales/ru'
import * as react from 'react'
import { renderToString } from 'react-dom/server'
import * as jsx from 'react/jsx-runtime'
import { expect, test } from 'vitest'
import { blocksOf, readDoc } from 'lines-testing/docs'
import { run } from 'lines-testing/examples'

const modules = {
  '@lines/core': core,
  '@lines/react': lines,
  '@lines/react/styles.css': {},
  '@lines/react/locales/ru': ru,
  react,
  'react/jsx-runtime': jsx,
}
const examples = [
  'docs/react.md',
  'docs/looks.md',
  'docs/store.md',
  'docs/recipes.md',
  'packages/react/README.md',
  'packages/react/stories/Introduction.mdx',
].flatMap((path) => blocksOf(path, 'tsx'))

test.each(examples)('example %# renders a board on a server', (code) => {
  const { Game } = run(code, modules)
  expect(renderToString(react.createElement(Game))).toContain('role="gridcell"')
})

test('the client in docs/leaderboard.md draws a public view', () => {
  const { Game } = run(blocksOf('docs/leaderboard.md', 'tsx')[0], modules)
  const first = core.publicView(core.createGame({ seed: 1 }))
  const html = renderToString(react.createElement(Game, { first }))
  expect(html.match(/data-color="/g)).toHaveLength(3)
})

test('the variables in the docs are the ones in the styles', () => {
  const variablesIn = (text) => [...new Set(text.match(/--lines-[a-z][a-z-]*/g))].sort()
  const folder = 'packages/react/src/styles'
  const styles = readdirSync(folder).map((name) => readDoc(`${folder}/${name}`))
  expect(variablesIn(readDoc('docs/looks.md'))).toEqual(variablesIn(styles.join()))
})

test('the exports are these, and each is a promise', () => {
  expect(Object.keys(lines).sort().join(' ')).toBe(
    'LinesBall LinesBoard LinesButton LinesControls LinesEnding LinesGrid LinesHud LinesNext LinesPanel LinesPiece LinesRules LinesStat LinesTools createLinesStore focusFirst readLinesSave steerFocus takeShortcut useLinesState useLinesStore',
  )
})

test('the docs list every message', () => {
  const page = readDoc('docs/looks.md')
  const listed = page.slice(page.indexOf('## Words'))
  expect(Object.keys(en).filter((key) => !new RegExp(`\`${key}[\`(]`).test(listed))).toEqual([])
})
