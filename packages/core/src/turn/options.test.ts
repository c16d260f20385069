import { checkOptions, createPosition, presets } from '@lines/core'
import { expect, test } from 'vitest'

test('the default rules are standard', () => {
  expect(createPosition().rules).toEqual({
    width: 8,
    height: 8,
    colorCount: 6,
    lineLength: 5,
    diagonals: false,
    opening: 3,
    spawn: 3,
    preview: 'colors',
    movesPerLevel: 0,
    points: { line: 5, perExtra: 1, perExtraSquared: 0 },
  })
})

test('custom rules override a preset, down to one of its points', () => {
  const { options } = checkOptions({
    rules: { preset: 'classic', width: 12, spawn: undefined, points: { line: 1 } },
  })
  expect(options).toEqual({
    rules: { ...presets.classic, width: 12, points: { line: 1, perExtra: 0, perExtraSquared: 2 } },
  })
})

test.each([
  [{ rules: 'huge' }, 'preset', /"huge".*standard, levels, classic, lines95, lines98/],
  [{ rules: 'toString' }, 'preset', /"toString"/],
  [{ rules: 7 }, 'rules', /7/],
  [{ rules: null }, 'rules', /null/],
  [{ rules: { colours: 3 } }, 'rules', /"colours".*colorCount/],
  [{ rules: JSON.parse('{"__proto__":{}}') }, 'rules', /"__proto__"/],
  [{ rules: { width: 27 } }, 'width', /width.*27.*3 to 26/],
  [{ rules: { height: 8.5 } }, 'height', /8\.5/],
  [{ rules: { colorCount: '3' } }, 'colorCount', /"3".*2 to 8/],
  [{ rules: { width: 4, height: 3 } }, 'lineLength', /5.*3 to 4/],
  [{ rules: { opening: 33 } }, 'opening', /1 to 32/],
  [{ rules: { spawn: 21 } }, 'spawn', /0 to 20/],
  [{ rules: { movesPerLevel: -1 } }, 'movesPerLevel', /0 to 1000/],
  [{ rules: { diagonals: 'yes' } }, 'diagonals', /"yes".*true, false/],
  [{ rules: { preview: 'all' } }, 'preview', /none, colors, cells/],
  [{ rules: { points: { line: 1001 } } }, 'points.line', /1001.*0 to 1000/],
  [{ rules: { points: { bonus: 1 } } }, 'points', /"bonus"/],
  [{ seed: '  ' }, 'seed', /1 to 100/],
  [{ seed: 'x'.repeat(101) }, 'seed', /1 to 100/],
  [{ seed: 'a\u001b[2J' }, 'seed', /printable/],
  [{ seed: '\ud800' }, 'seed', /printable/],
  [{ seed: Infinity }, 'seed', /Infinity/],
  [{ board: 'r.../....' }, 'board', /2 rows.*8/],
  [{ board: '......../'.repeat(7) + 'r' }, 'board', /Row 8.*1 .*8/],
  [{ board: '......../'.repeat(7) + 'y.......' }, 'board', /Row 8.*"y".*gborpc/],
  [{ board: '......../'.repeat(8) }, 'board', /no ball/],
  [{ board: '......../'.repeat(7) + '.rrrrr..' }, 'board', /line at b8/],
  [{ board: 5 }, 'board', /text/],
  [{ preset: 'classic' }, 'options', /"preset".*rules, seed, board/],
  ['classic', 'options', /"classic"/],
])('%j is refused, naming %s', (input, field, message) => {
  expect(checkOptions(input)).toMatchObject({
    ok: false,
    field,
    message: expect.stringMatching(message),
  })
  expect(() => createPosition(input)).toThrow(RangeError)
})

test('a number out of range comes with its range, for forms', () => {
  expect(checkOptions({ rules: { width: 2 } })).toMatchObject({ code: 'bad-rules', range: [3, 26] })
})

test('a message never carries a control character', () => {
  expect(checkOptions({ rules: '\u001b[2J\u009b\u202e' }).message).toMatch(/^[ -~\ufffd]+$/)
})

test.each([
  [42, '42'],
  ['  two \t\n words\u00a0', 'two words'],
  ['e\u0301', 'é'],
  ['🎲'.repeat(100), '🎲'.repeat(100)],
])('the seed %j is %j', (seed, clean) => {
  expect(createPosition({ seed })).toEqual(createPosition({ seed: clean }))
  expect(createPosition({ seed }).seed).toBe(clean)
})

test('a board ignores spaces, blank lines and case', () => {
  const rules = { width: 3, height: 3, lineLength: 3 }
  expect(checkOptions({ rules, board: '\n R . g\r\n\r\n... / ..B\n' }).options.board).toBe(
    'r.g\n...\n..b',
  )
})
