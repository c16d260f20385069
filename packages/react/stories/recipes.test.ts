import { createElement } from 'react'
import { renderToString } from 'react-dom/server'
import { expect, test } from 'vitest'
import { readDoc } from 'lines-testing/docs'
import { Daily } from './recipes/Daily.js'

const files = Object.keys(import.meta.glob('./{examples,recipes}/*'))

test('a story shows every recipe and example whole', () => {
  const stories = import.meta.glob('./*.stories.tsx', {
    query: '?raw',
    import: 'default',
    eager: true,
  })
  const shown = Object.values(stories)
    .join()
    .match(/(?<=fileStory\(')[^']+/g)
  expect([...new Set(shown)].map((path) => `./${path}.tsx`).sort()).toEqual(files.sort())
})

test('the manual links to no recipe or example that is gone', () => {
  const pages = Object.keys(import.meta.glob('../../../docs/*.md'))
  const manual = pages.map((path) => readDoc(path.replaceAll('../', ''))).join()
  const linked = manual.match(/(?<=packages\/react\/stories)\/[\w/]+\.tsx/g) ?? []
  expect(files).toEqual(expect.arrayContaining(linked.map((path) => `.${path}`)))
})

test('the daily recipe does not deal the server’s day, which may not be the player’s', () => {
  expect(renderToString(createElement(Daily))).toBe('')
})
