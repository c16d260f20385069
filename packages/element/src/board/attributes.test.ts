import { presets } from '@lines/core'
import { expect, test } from 'vitest'
import { readLooks, readOptions } from './attributes.js'

function read(attributes: Record<string, string>) {
  const element = { getAttribute: (name: string) => attributes[name] ?? null }
  return { ...readOptions(element), ...readLooks(element, presets.standard) }
}

test.each([
  ['rules', ' Classic ', { rules: presets.classic }],
  ['rules', 'classic turnLimit=20', { rules: { ...presets.classic, turnLimit: 20 } }],
  ['rules', 'width=12', { rules: { ...presets.standard, width: 12 } }],
  ['rules', '{ "width": 12 }', { rules: { ...presets.standard, width: 12 } }],
  ['seed', ' Day 1 ', { seed: 'Day 1' }],
  ['storage-key', 'Daily', { storageKey: 'Daily' }],
  ['mode', 'stage/walls-3', { mode: 'stage/walls-3' }],
  ['theme', 'DARK', { theme: 'dark' }],
  ['fit', 'contain', { fit: 'contain' }],
  ['motion', 'none', { motion: 'none' }],
  ['speed', '1.5', { speed: 1.5 }],
  ['hud', 'false', { hud: false }],
  ['coordinates', '', { coordinates: true }],
  ['read-only', 'read-only', { readOnly: true }],
  ['storagekey', 'Daily', { storageKey: 'Daily' }],
  ['readonly', 'readonly', { readOnly: true }],
  ['readonly', 'false', { readOnly: false }],
  [
    'controls',
    '',
    { controls: { undo: true, newGame: true, pass: true, pause: true, tools: true } },
  ],
  ['hud', 'No-best, no-turns-left', { hud: { best: false, turnsLeft: false } }],
  [
    'controls',
    'none',
    { controls: { undo: false, newGame: false, pass: false, pause: false, tools: false } },
  ],
  [
    'controls',
    'undo, new-game',
    { controls: { undo: true, newGame: true, pass: false, pause: false, tools: false } },
  ],
  ['hint', 'A1-b2', { hint: { from: 0, to: 9 } }],
  [
    'highlights',
    'good: a1 b1; c1',
    {
      highlights: [
        { cells: [0], tone: 'good' },
        { cells: [1], tone: 'good' },
        { cells: [2], tone: 'neutral' },
      ],
    },
  ],
])('reads %s="%s"', (name, text, expected) => {
  expect(read({ [name]: text })).toEqual(expected)
})

test('an empty attribute counts as left out', () => {
  expect(read({ rules: '', seed: ' ', 'storage-key': '', theme: '', hint: '' })).toEqual({})
})

test.each([
  ['rules', 'clasic', /clasic/],
  ['rules', 'classic width=99', /width.*3.*26/],
  ['rules', 'widht=9', /widht/],
  ['rules', '{ width: 9 }', /JSON/],
  ['rules', '[object Object]', /Import the script before/],
  ['seed', 'x'.repeat(101), /100/],
  ['board', 'rr/r', /row/i],
  ['theme', 'drak', /"drak" is not one of auto, inherit, light, dark, black, retro/],
  ['theme', 'x'.repeat(500), /"x{40}…"/],
  ['speed', '0', /above 0/],
  ['hud', 'no', /true, false/],
  ['hud', 'no-bets', /"no-bets" is not one of no-score/],
  ['controls', 'undo hint', /"hint" is not one of/],
  ['hint', 'a1-z9', /z9/],
  ['highlights', 'a1 good', /tone goes before/],
])('refuses a bad %s with its cause (%#)', (name, text, cause) => {
  expect(() => read({ [name]: text })).toThrow(`cannot use its "${name}" attribute`)
  expect(() => read({ [name]: text })).toThrow(cause)
})

test('rules in JSON may leave no room for an opening, if there is a board', () => {
  const rules = '{"map": "x.x/xxx/x.x", "lineLength": 3}'
  expect(read({ rules, board: '.r./.../...' }).rules).toMatchObject({ width: 3, height: 3 })
  expect(() => read({ rules })).toThrow(/"rules" attribute: The map has 2 cells of floor/)
})
