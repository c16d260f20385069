import { checkDocument } from '@lines/core/profile'
import { colors, createPosition, decodeGame, play } from '@lines/core'
import { puzzles } from '@lines/puzzles'
import { expect, test } from 'vitest'
import { codeOf, draftOf, editorPath, optionsOfDraft } from '../model/puzzleRules.js'
import { lift, paint } from '../model/sketch.js'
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
  ['rr./.../...', { map: '..x/xxx/sss' }, { name: 'full' }],
  ['rr./.../r..', { goal: { clear: 'marks' } }, { name: 'marks' }],
  ['rr./.../r..', { goal: { clear: 'green' }, hammers: 1 }, { name: 'tooFew', color: 'green' }],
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

const painted = (start, ...dabs) => dabs.reduce((at, dab) => paint(at, ...dab), start)

test('a mark shares its cell with a ball, and a wall or a stone with nothing', () => {
  const both = painted(draft('r../.../...'), [0, 'mark'], [1, 'stone'], [1, 'wild'])
  expect(optionsOfDraft(both)).toMatchObject({
    board: 'r*.\n...\n...',
    rules: { map: 'm../.../...' },
  })
  expect(lift(both, 0, 'red')).toMatchObject({ board: { 0: null }, rules: { map: 'm../.../...' } })
  expect(painted(both, [0, 'wall'], [1, null])).toEqual(
    draft('.../.../...', { map: 'x../.../...' }),
  )
  expect(withRules(both, { width: 4 }).rules.map).toBe('m.../..../....')
})

test('a wild counts for any colour, and a tool excuses a stray', () => {
  expect(flawOf(painted(draft('rr./.../...'), [8, 'wild']))).toBeUndefined()
  expect(flawOf(painted(draft('rr./.../...'), [2, 'wild']))).toEqual({
    name: 'complete',
    cells: [0, 1, 2],
  })
  expect(flawOf(draft('rr./.g./r..', { hammers: 1 }))).toBeUndefined()
})

test('a position opens with the pieces and tools that it has left', () => {
  const rules = {
    ...small,
    map: 'ss./.m./..x',
    hammers: 2,
    wildEvery: 5,
    goal: { clear: 'stones' },
  }
  const start = createPosition({ rules, board: '..*/r../...' })
  const opened = draftOf(play(start, { from: 0, to: 0, tool: 'hammer' }).position)
  expect(opened.rules).toEqual({ ...small, goal: rules.goal, map: '.s./.m./..x', hammers: 1 })
  expect(optionsOfDraft(opened).board).toBe('..*\nr..\n...')
})

test('a stored draft keeps its pieces, even while its goal still lacks them', () => {
  const kept = painted(
    draft('r../.../...', { goal: { clear: 'marks' }, bombs: 1 }),
    [1, 'wild'],
    [2, 'wall'],
  )
  expect(draftIn(JSON.parse(JSON.stringify(kept)))).toEqual(kept)
  for (const damaged of [
    { ...kept, wilds: [5] },
    { ...kept, wilds: 1 },
    draft('r../.../...', { map: 'x../.../...' }),
  ])
    expect(draftIn(damaged)).toBeUndefined()
})
