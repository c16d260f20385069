import { presets } from '@lines/core'
import { expect, test } from 'vitest'
import { en } from '../words/pages/en.js'
import { checkForm, describeRange, formOf } from './customForm.js'

const form = formOf(presets.standard)

test('a valid form gives its rules', () => {
  expect(checkForm({ ...form, width: '12' }).rules).toEqual({ ...presets.standard, width: 12 })
})

test('every wrong field gets the range that the others allow', () => {
  expect(checkForm({ ...form, width: '3', height: '4', colorCount: '2.5', spawn: '' })).toEqual({
    ranges: { colorCount: [2, 8], lineLength: [3, 4], spawn: [1, 6] },
  })
})

test('a limit that the board sets comes with its reason', () => {
  expect(describeRange('lineLength', [3, 3], en)).toBe(
    'This must be 3. A line must fit along the board’s longer side.',
  )
})
