import { parseRules, presets } from '@lines/core'
import { expect, test } from 'vitest'
import { en } from '../locales/en.js'
import { checkForm, formOf } from './customForm.js'
import { shownMap, typedMap } from './customMap.js'

const form = formOf(presets.standard)
const errorsOf = (changes) => checkForm({ ...form, ...changes }, en).errors

test('a valid form gives its rules', () => {
  expect(checkForm({ ...form, width: '12' }, en).rules).toEqual({ ...presets.standard, width: 12 })
})

test('the form keeps secret chance', () => {
  const { rules } = parseRules('secret=true width=9')
  expect(checkForm(formOf(rules), en).rules).toEqual(rules)
})

test('every wrong field gets the range that the others allow', () => {
  expect(errorsOf({ width: '3', height: '4', colorCount: '2.5', spawn: '' })).toEqual({
    colorCount: en.range(2, 8),
    lineLength: `${en.range(3, 4)} ${en.rangeReasons.lineLength}`,
    spawn: `${en.range(0, 6)} ${en.rangeReasons.spawn}`,
  })
})

test.each([
  [{ width: '3', height: '3' }, 'lineLength', `This must be 3. ${en.rangeReasons.lineLength}`],
  [{ spawn: '0' }, 'opening', `${en.range(5, 32)} ${en.rangeReasons.noSpawn}`],
  [{ width: '12', height: '12', spawn: '25' }, 'spawn', en.range(0, 20)],
  [
    { width: '4', height: '4', shape: 'blocks', lineLength: '20' },
    'lineLength',
    `${en.range(3, 16)} ${en.rangeReasons.blockSize}`,
  ],
  [{ colorCount: '2', goal: 'red' }, 'goal', en.rangeReasons.goalColor],
])('%j marks one field, with the true reason', (changes, field, text) => {
  expect(errorsOf(changes)).toEqual({ [field]: text })
})

test.each([
  'standard goal=60 turnLimit=20 seconds=90 passing=true',
  'standard lineLength=7 shape=blocks',
  'standard shape=squares',
  'map=x..../.m.s./..... goal=stones wildEvery=10 hammers=3 bombs=1',
])('the form holds %s', (text) => {
  const { rules } = parseRules(text)
  expect(checkForm(formOf(rules), en).rules).toEqual(rules)
})

test('a limit may be left empty, but not be out of range', () => {
  expect(errorsOf({ goal: 'score', goalScore: '0', turnLimit: '0' })).toEqual({
    goalScore: en.range(1, 1_000_000),
    turnLimit: en.range(1, 10_000),
  })
})

test('a field that is hidden makes no difference and no error', () => {
  const squares = { ...form, shape: 'squares', lineLength: '99', diagonals: true, goalScore: '' }
  expect(checkForm(squares, en).rules).toEqual({ ...presets.standard, shape: 'squares' })
})

const withMap = (map, changes?) => ({ ...form, pieces: true, ...typedMap(map), ...changes })

test.each([
  ['.....\n..7..\n.....', en.mapFaults.character(2, '"7"')],
  ['.....\n.....\n..x.', en.mapFaults.row(3, 4, 5)],
  ['..x..\n.....', en.mapFaults.size(3, 26)],
  ['../../x.', en.mapFaults.size(3, 26)],
  ['xxxxx/x...x/xxxxx', en.mapFaults.floor(3, 6)],
  ['.x.x./x.x.x/.x.x.', en.mapFaults.apart],
])('the map %j is refused in the player’s words', (map, text) => {
  expect(errorsOf(withMap(map))).toEqual({ map: text })
})

test('a goal of marks needs some, but is not blamed for a bad map', () => {
  expect(errorsOf(withMap('', { goal: 'marks' }))).toEqual({ goal: en.findings.marks })
  expect(Object.keys(errorsOf(withMap('m..../?', { goal: 'marks' })))).toEqual(['map'])
})

test('a map gives the size, is fitted to another, and loses nothing by that', () => {
  const typed = withMap('X . . . m / ..... / ....s')
  expect(checkForm(typed, en).rules).toMatchObject({ width: 5, map: 'x...m/...../....s' })
  expect(['3', '', '5', '6'].map((width) => shownMap({ ...typed, width }))).toEqual([
    'x..\n...\n...',
    typed.map,
    typed.map,
    'x...m.\n......\n....s.',
  ])
})

test('pieces that are switched off, and a count of 0, make no difference', () => {
  const off = { ...form, map: 'bad', hammers: '500' }
  expect(checkForm(off, en).rules).toEqual(presets.standard)
  expect(checkForm(withMap('', { bombs: '0' }), en).rules).toEqual(presets.standard)
})
