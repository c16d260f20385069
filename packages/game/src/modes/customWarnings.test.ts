import { parseRules } from '@lines/core'
import { expect, test } from 'vitest'
import { en } from '../locales/en.js'
import { warningsOf } from './customWarnings.js'
import { describePay } from '../model/describePay.js'

const phone = { width: 324, height: 430 }
const rulesOf = (text) => parseRules(text).rules

test.each([
  ['standard', []],
  ['secret=true', []],
  ['goal=1000 turnLimit=2', [en.warnings.goalTooHigh(9)]],
  ['goal=board turnLimit=1', [en.warnings.tooFewMoves]],
  ['width=26 height=26', [en.warnings.smallCells(12)]],
  ['map=mm.../.m.../..... goal=marks', []],
  ['map=mx.../.m.../..... goal=marks', [en.warnings.outOfReach('a1')]],
  ['map=sx.../x..../..... goal=stones', [en.warnings.outOfReach('a1')]],
  ['map=sx.../x..../..... goal=stones hammers=1', []],
  ['map=..x../..x../..x..', [en.warnings.noRoom]],
])('the rules "%s" get the warnings that they need', (text, warnings) => {
  expect(warningsOf(rulesOf(text), phone, en)).toEqual(warnings)
})

test('the menu says what a line pays, and a longer one', () => {
  expect(describePay(rulesOf('classic'), en).replaceAll('\u00a0', ' ')).toBe(
    '5 balls pay 10 · 7 balls pay 18',
  )
})
