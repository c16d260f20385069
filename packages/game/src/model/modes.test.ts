import { expect, test } from 'vitest'
import { wordLoaders } from '../locales/languages.js'
import { modeRows, readyModes } from './modes.js'
import { modeAt } from './routes.js'

test.each(readyModes)('the row of $name gives it an address', (mode) => {
  expect(modeAt(mode.name)).toStrictEqual(mode)
})

test.each(Object.entries(wordLoaders))('%s names every row, and no other', async (_, load) => {
  expect(Object.keys((await load()).modes).sort()).toEqual(modeRows.map(({ name }) => name).sort())
})
