import { checkDocument } from '@lines/core/profile'
import { colors, createPosition, decodeGame } from '@lines/core'
import { puzzles } from '@lines/puzzles'
import { expect, test } from 'vitest'
import { codeOf, draftOf, editorPath, optionsOfDraft } from '../model/puzzleRules.js'
import { BLANK, draftIn, withRules } from './draft.js'
import { flawOf } from './flaw.js'

const small = { width: 3, height: 3, lineLength: 3, diagonals: false, goal: { clear: 'board' } }
const draft = (text, rules?) => ({
  rules: { ...small, ...rules },
  board: [...text.replaceAll('/', '')].map(
    (ball) => colors.find((color) => color[0] === ball) ?? null,
  ),
})

test.each([
  ['.../.../...', {}, { name: 'empty' }],
  ['rgb/gbr/rgb', {}, { name: 'full' }],
  ['rrr/.../g..', {}, { name: 'complete', cells: [0, 1, 2] }],
  ['rr./rr./...', { shape: 'squares' }, { name: 'complete' }],
  ['rr./.g./r.g', {}, { name: 'tooFew', color: 'green', cells: [4, 8] }],
  ['rr./.../r..', { goal: { clear: 'silver' } }, { name: 'tooFew', color: 'silver' }],
  ['rr./.g./r.g', { goal: { score: 4 } }, { name: 'tooFewPoints' }],
])('%s under %j has a flaw that is named', (text, rules, flaw) => {
  expect(flawOf(draft(text, rules))).toMatchObject(flaw)
})

test('a shipped puzzle has no flaw, and comes out of the editor as it went in', () => {
  for (const { options, solution } of puzzles) {
    const opened = draftOf(decodeGame(editorPath(createPosition(options)).slice(7)).game.position)
    expect(flawOf(opened)).toBeUndefined()
    expect(codeOf(optionsOfDraft(opened, solution.length))).toBe(codeOf(options))
  }
})

test('another size keeps each ball in its place, and a line that fits', () => {
  const wider = withRules(draft('r.g/.../b..'), { width: 4, lineLength: 4 })
  expect(wider).toEqual(draft('r.g./..../b...', { width: 4, lineLength: 4 }))
  expect(withRules(wider, { width: 3 })).toEqual(draft('r.g/.../b..'))
})

test('a stored draft is read back, unless it is damaged', () => {
  expect(draftIn(JSON.parse(JSON.stringify(BLANK)))).toEqual(BLANK)
  for (const damaged of [null, 7, { ...BLANK, board: [] }, draft('.../.../...', { width: '3' })])
    expect(draftIn(damaged)).toBeUndefined()
})

test('the name of the largest puzzle fits a document’s id', () => {
  const board = Array.from({ length: 26 * 26 }, (_, cell) => (cell % 3 ? null : colors[cell % 7]))
  const code = codeOf(
    optionsOfDraft({ rules: { ...BLANK.rules, width: 26, height: 26 }, board }, 500),
  )
  expect(checkDocument({ id: `puzzle/${code}`, version: 1, marks: {} }).ok).toBe(true)
})
