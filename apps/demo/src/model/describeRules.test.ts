import { parseRules } from '@lines/core'
import { expect, test } from 'vitest'
import { en } from '../words/en.js'
import { describeRules } from './describeRules.js'

test.each([
  ['lines98', 'Lines 98'],
  ['classic width=12', 'Classic 12×9'],
  ['standard colorCount=4 diagonals=true', 'Standard 8×8 · Colours: 4 · Diagonal lines: yes'],
])('%s is called %s', (text, name) => {
  expect(describeRules(parseRules(text).rules, en)).toBe(name)
})
