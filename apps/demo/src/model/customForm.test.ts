import { parseRules, presets } from '@lines/core'
import { expect, test } from 'vitest'
import { en } from '../words/pages/en.js'
import { checkForm, describeRange, formOf } from './customForm.js'

const form = formOf(presets.standard)

test('a valid form gives its rules', () => {
  expect(checkForm({ ...form, width: '12' }).rules).toEqual({ ...presets.standard, width: 12 })
})

test('every wrong field gets the range that the others allow', () => {
  expect(checkForm({ ...form, width: '3', height: '4', colorCount: '2.5', spawn: '' })).toEqual({
    ranges: { colorCount: [2, 8], lineLength: [3, 4], spawn: [0, 6] },
  })
})

test('a limit that the board sets comes with its reason', () => {
  expect(describeRange('lineLength', [3, 3], en)).toBe(
    'This must be 3. A line must fit along the board’s longer side.',
  )
})

test.each([
  'standard goal=60 turnLimit=20 seconds=90 passing=true',
  'standard lineLength=7 shape=blocks',
  'standard shape=squares',
])('the form holds %s', (text) => {
  const { rules } = parseRules(text)
  expect(checkForm(formOf(rules)).rules).toEqual(rules)
})

test('a limit may be left empty, but not be out of range', () => {
  expect(checkForm({ ...form, goal: 'score', goalScore: '0', turnLimit: '0' }).ranges).toEqual({
    goalScore: [1, expect.any(Number)],
    turnLimit: [1, 10_000],
  })
})

test('a field that is hidden makes no difference and no error', () => {
  const squares = { ...form, shape: 'squares', lineLength: '99', diagonals: true, goalScore: '' }
  expect(checkForm(squares).rules).toEqual({ ...presets.standard, shape: 'squares' })
})

test('fields that do not go together say why', () => {
  expect(checkForm({ ...form, colorCount: '2', goal: 'red' }).clash).toMatch(/red/)
})
