import { explain } from '@lines/coach'
import { createPosition, formatCell, PASS } from '@lines/core'
import { describe, expect, test } from 'vitest'
import { move } from 'lines-testing/games'

function viewOf(board, rules = {}) {
  const rows = board.split('/')
  return createPosition({
    rules: { width: rows[0].length, height: rows.length, opening: 3, ...rules },
    seed: 1,
    board,
  })
}

/** Each reason as text: its type, its colour, its cells, how many balls are missing, and its blocker. */
function reasons(board, text, rules = {}) {
  const view = viewOf(board, rules)
  const name = (cell) => formatCell(view.rules, cell)
  return explain(view, move(view.rules, text)).map(({ type, color, cells, missing, blocker }) =>
    [
      type,
      color,
      ...cells.map(name),
      missing && `+${missing}`,
      blocker >= 0 && `past ${name(blocker)}`,
    ]
      .filter(Boolean)
      .join(' '),
  )
}

describe('lines', () => {
  test.each([
    ['a clear', 'rrrr./...../....r', 'e3-e1', ['clears red a1 b1 c1 d1 e1']],
    ['a ball that joins others', 'bb.b./...../b....', 'a3-e1', ['builds blue a1 b1 d1 e1 +1']],
    ['a slide within a window', 'bb.b./...../.....', 'd1-c1', []],
    ['three past a blocker', 'gbb../...../b....', 'a3-d1', ['builds blue b1 c1 d1 +2 past a1']],
    ['only two past a blocker', 'b...g/...../b....', 'a3-c1', []],
    ['a blocker that cannot move', 'gbb../o..../b....', 'a3-d1', []],
    ['two blockers', 'gbb.g/...../b....', 'a3-d1', []],
    ['a slide that only lets the blocker move', 'gb.bb/o..../.....', 'b1-c1', []],
    [
      'one of two strangers that leaves',
      'rrgrb/...../.....',
      'c1-c3',
      ['frees red a1 b1 d1 +2 past e1'],
    ],
    ['a second stranger', 'rr.rb/...../g....', 'a3-c1', ['blocks red a1 b1 d1 +2']],
    [
      'a ball that leaves three and a blocker',
      'rrrrg/...../.....',
      'c1-c3',
      ['breaks red a1 b1 d1 +2'],
    ],
    ['a stranger that leaves', 'rrgr./...../.....', 'c1-c3', ['frees red a1 b1 d1 +2']],
    ['a stranger that only slides', 'rrgr./...../.....', 'c1-e1', []],
    ['a ball that leaves others', 'rrr../...../.....', 'c1-c3', ['breaks red a1 b1 +3']],
    ['a swap for an equal window', 'rrr../...../rr...', 'c1-c3', []],
    ['a ball in the way', 'rr.../...../g....', 'a3-e1', ['blocks red a1 b1 +3']],
    ['a ball beside a stray', 'r..../...../g....', 'a3-e1', []],
    [
      'three that lose one of two windows',
      '.rrr../....../g.....',
      'a3-f1',
      ['blocks red b1 c1 d1 +2'],
    ],
    ['three that gain a second window', '.rrr.g/....../......', 'f1-f3', ['frees red b1 c1 d1 +2']],
    ['three that trade one window for another', 'g.rrr../......./.......', 'a1-g1', []],
    ['a pair that has another window', '.rr.../....../g.....', 'a3-f1', []],
    ['three of four that have their window', 'rrrr../....../g.....', 'a3-f1', []],
    ['a wall that closes', '.g.../.b.../....r', 'e3-b3', ['seals a1 a2 a3']],
    ['a step out of a dead end', 'r..../b..../.....', 'a1-b1', ['seals a1']],
    ['a step into a hole', '.r.../b..../.....', 'b1-a1', ['opens b1']],
    ['a step from one hole to another', 'r.g../bo.../.....', 'a1-b1', []],
    ['a wall that opens', '.g.../.b.../.r...', 'b3-e3', ['opens a1 a2 a3']],
    [
      'a wall that clears as it closes',
      '...../rr.rr/...../..r..',
      'c4-c2',
      ['clears red a2 b2 c2 d2 e2'],
    ],
    [
      'a clear that opens a wall',
      '...../...../rrrr./bopcr/.....',
      'e4-e3',
      ['clears red a3 b3 c3 d3 e3', 'opens a5 b5 c5 d5 e5'],
    ],
    [
      'several reasons, the weightiest first',
      'rrgrr/...../...../g...g',
      'c1-c4',
      ['frees red a1 b1 d1 e1 +1', 'builds green a4 c4 e4 +2'],
    ],
  ])('%s', (_, board, text, expected) => {
    expect(reasons(board, text)).toEqual(expected)
  })

  test('a slide that shuts a blocker in does not leave the others', () => {
    expect(reasons('g.bbbb/o...../......', 'c1-b1', { lineLength: 6 })).toEqual([])
  })

  test('a diagonal counts only where the rules have diagonals', () => {
    const board = 'r..../.r.../...../....r/.....'
    expect(reasons(board, 'e4-e5', { diagonals: true })).toEqual(['builds red a1 b2 e5 +2'])
    expect(reasons(board, 'e4-e5', { diagonals: false })).toEqual([])
  })
})

test.each([
  ['squares', 'rr.../r..../....r', 'e3-b2', ['clears red a1 b1 a2 b2']],
  ['squares', 'rr.../...../....r', 'e3-b2', ['builds red a1 b1 b2 +1']],
  ['squares', 'rr.../rg.../.....', 'b2-e3', ['frees red a1 b1 a2 +1']],
  ['squares', 'rr.../r..../....g', 'e3-b2', ['blocks red a1 b1 a2 +1']],
  ['blocks', 'rr.../.r.../....r', 'e3-c2', ['builds red a1 b1 b2 c2 +1']],
  ['blocks', 'rr.../.r.../.....', 'b2-c1', []],
  ['blocks', 'rr.../.r.../.....', 'b2-e3', ['breaks red a1 b1 +3']],
  ['blocks', 'rrr.rrr/......./g......', 'a3-d1', ['blocks red a1 b1 c1 e1 f1 g1 +1']],
  ['blocks', 'rrg../bo.../.....', 'c1-e3', ['frees red a1 b1 +3']],
  ['blocks', 'rr.../...../....g', 'e3-c1', []],
])('under %s, on %s, %s', (shape, board, text, expected) => {
  expect(reasons(board, text, { shape })).toEqual(expected)
})

test('a colour that can never clear is not worth a word', () => {
  const board = 'rr.../...../gg.gg/g....'
  expect(reasons(board, 'a4-e1')).toEqual(['blocks red a1 b1 +3'])
  expect(reasons(board, 'a4-e1', { spawn: 0 })).toEqual([])
})

test.each([{ turnLimit: 1 }, { movesPerLevel: 1 }, { goal: { score: 1 } }])(
  'only the clear counts when the board is not played on, as under %j',
  (rules) => {
    const board = 'rrrr./...../ggrgg'
    expect(reasons(board, 'c3-e1')).toHaveLength(2)
    expect(reasons(board, 'c3-e1', rules)).toEqual(['clears red a1 b1 c1 d1 e1'])
  },
)

test('a pass has no reason', () => {
  expect(explain(viewOf('rr.../...../.....', { passing: true }), PASS)).toEqual([])
})

test.each([
  [PASS, 'These rules do not allow a pass.'],
  [{ from: 0, to: 15 }, 'The move is off the board.'],
  [{ from: 0.5, to: 3 }, 'The move is off the board.'],
  [{ from: 2, to: 3 }, 'There is no ball on c1.'],
  [{ from: 0, to: 1 }, 'There is already a ball on b1.'],
  [{ from: 0, to: 3 }, 'There is no free path from a1 to d1.'],
])('%j is refused', (illegal, message) => {
  expect(() => explain(viewOf('rg.../b..../.....'), illegal)).toThrow(new RangeError(message))
})

test('a game that is over has no move to explain', () => {
  const view = { ...viewOf('rg.../b..../.....'), over: true }
  expect(() => explain(view, { from: 1, to: 2 })).toThrow(new RangeError('The game is over.'))
})
