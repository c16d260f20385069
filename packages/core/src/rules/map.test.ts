import { checkOptions, createGame, formatGame, formatRules, parseRules, presets } from '@lines/core'
import { expect, test } from 'vitest'

const map = 'x...x/.s.m./.....'

test('a map gives the board its size, unless the rules give one', () => {
  expect(checkOptions({ rules: { preset: 'classic', map } }).options.rules).toEqual({
    ...presets.classic,
    ...{ width: 5, height: 3, map },
  })
  expect(checkOptions({ rules: { map, width: 6 } }).message).toBe(
    'Row 1 of the map has 5 cells, but must have 6.',
  )
})

test.each([
  'X...X/.S.M./.....',
  '\n  x...x\n  .s.m.\n  .....\n',
  'x . . . x\r\n. s . m .\r\n. . . . .',
  'x...x / .s.m. / ..... /',
  'x...x .s.m. .....',
  '\ufeffx…x\n\n.s.m.\u200b\n…..',
])('%j is the same map, in an object and in text', (typed) => {
  const { rules } = checkOptions({ rules: { map: typed, bombs: 1 } }).options
  expect(rules.map).toBe(map)
  expect(parseRules(`map=${typed} bombs=1`).rules).toEqual(rules)
  expect(parseRules(`Standard bombs=1 Map = ${typed}`).rules).toEqual(rules)
})

test('a map of plain floor is only a size', () => {
  const game = createGame({ rules: { map: '...../...../.....' } })
  expect(formatRules(game.start.rules)).toBe('standard width=5 height=3')
  expect(formatGame(game)).toMatch(/^lines 1/)
})

test.each([
  [
    { map: '...../..#../.....' },
    'map',
    /^Row 2 of the map holds "#", but must hold only \. \(floor/,
  ],
  [{ map: '..../...../.....' }, 'map', /^Row 1 of the map has 4 cells, but must have 5\./],
  [{ map: '...../.....' }, 'map', /^The map has 2 rows, but must have 3 to 26\./],
  [{ map: '' }, 'map', /^The map has 0 rows/],
  [{ map: '../../..' }, 'map', /^Row 1 of the map has 2 cells, but must have 3 to 26\./],
  [{ map, height: 4 }, 'map', /^The map has 3 rows, but must have 4\./],
  [{ map: ['.....'] }, 'map', /must be text/],
  [{ map: '.'.repeat(10_001) }, 'map', /more than 10000 characters/],
  [{ map: '.....\nxxxxx\nxxsxx' }, 'map', /5 cells of floor, but an opening of 3 needs 6\./],
  [{ map: '.x.x./x.x.x/.x.x.' }, 'map', /no two cells of floor side by side/],
  [{ goal: { clear: 'marks' } }, 'goal.clear', /^The goal is to clear marks, but the map has none/],
  [{ map: 'm..../...../.....', goal: { clear: 'stones' } }, 'goal.clear', /stones, but the map/],
  [{ wildEvery: 1 }, 'wildEvery', /from 2 to 100/],
  [{ hammers: 100 }, 'hammers', /from 1 to 99/],
])('%j is refused, with the cause', (rules, field, message) => {
  expect(checkOptions({ rules })).toMatchObject({
    ...{ ok: false, code: 'bad-rules', field },
    message: expect.stringMatching(message),
  })
})

test.each([
  ['r..../...../.....', 'Row 1 of the board has a ball on a1, where the map has a wall.'],
  ['...../.*.../.....', 'Row 2 of the board has a ball on b2, where the map has a stone.'],
  ['...../...../*r*r*', 'The board holds a finished line at b3.'],
])('the board %s is refused on a map', (board, message) => {
  expect(checkOptions({ rules: { map }, board })).toMatchObject({ code: 'bad-board', message })
})
