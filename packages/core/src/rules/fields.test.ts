import {
  createGame,
  decodeGame,
  encodeGame,
  formatGame,
  formatRules,
  parseGame,
  presets,
} from '@lines/core'
import { expect, test } from 'vitest'
import { fieldNames, isUnset } from './fields.js'

const changes = {
  width: 9,
  height: 9,
  colorCount: 7,
  lineLength: 4,
  diagonals: true,
  opening: 4,
  spawn: 4,
  preview: 'none',
  movesPerLevel: 1,
  points: { line: 1, perExtra: 2, perExtraSquared: 3 },
  goal: { clear: 'red' },
  turnLimit: 20,
  seconds: 180,
  passing: true,
  shape: 'blocks',
  secret: true,
  map: 'xsm.....' + '/.......m'.repeat(7),
  wildEvery: 100,
  hammers: 99,
  bombs: 1,
}

test.each(fieldNames)('%s reaches the key, the record and the compact form', (name) => {
  const game = createGame({ rules: { [name]: changes[name] }, seed: 'a'.repeat(64) })
  const { rules } = game.start
  expect(rules).toStrictEqual({ ...presets.standard, [name]: changes[name] })
  expect(formatRules(rules)).toContain(` ${name}=`)
  expect(parseGame(formatGame(game)).game.start.rules).toStrictEqual(rules)
  expect(decodeGame(encodeGame(game)).game.start.rules).toStrictEqual(rules)
})

test('only an optional field can be unset, by being left out or at its default', () => {
  const unset = (field) => [undefined, false, true, null].filter((value) => isUnset(field, value))
  expect(unset({ kind: 'boolean' })).toEqual([])
  expect(unset({ kind: 'boolean', tag: 1 })).toEqual([undefined])
  expect(unset({ kind: 'boolean', tag: 1, default: false })).toEqual([undefined, false])
})
