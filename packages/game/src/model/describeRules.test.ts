import { parseRules } from '@lines/core'
import { expect, test } from 'vitest'
import { en as first } from '../locales/en.js'
import { en as pages } from '../locales/en.js'
import { describeRules } from './describeRules.js'

const en = { ...first, ...pages }

test.each([
  ['lines98', 'Lines 98'],
  ['classic width=12', 'Classic 12×9'],
  ['standard colorCount=4 diagonals=true', 'Standard 8×8 · Colours: 4 · Diagonal lines: yes'],
])('%s is called %s', (text, name) => {
  expect(describeRules(parseRules(text).rules, en)).toBe(name)
})

test('every new rule is named', () => {
  const { rules } = parseRules('standard goal=60 turnLimit=1 seconds=90 passing=true shape=blocks')
  expect(describeRules(rules, en)).toBe(
    'Standard 8×8 · Shape: Blocks · Goal: score 60 · Move limit: 1 · Seconds: 90 · Passing: yes',
  )
})

test('a map is told by its pieces', () => {
  const { rules } = parseRules('map=xx.../.m.../..... goal=marks wildEvery=9 bombs=2')
  expect(describeRules(rules, en)).toBe(
    'Standard 5×3 · Goal: clear every mark · Walls: 2 · Marks: 1 · Wilds: 1/9 · Bombs: 2',
  )
})
