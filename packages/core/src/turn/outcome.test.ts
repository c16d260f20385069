import { checkOptions, createPosition, formatBoard, legalMoves, PASS, play } from '@lines/core'
import { expect, test } from 'vitest'
import { playText, setUp } from 'lines-testing/games'

const small = { width: 4, height: 3, lineLength: 3 }
const typesOf = ({ events }) => events.map((event) => event.type).join(' ')

// prettier-ignore
test.each([
  ['a score, with no refill', { goal: { score: 5 } }, 'rr../..../..r.', [], 'c3-c1', 'move clear over', 'goal'],
  ['a score not yet reached', { goal: { score: 6 } }, 'rr../..../g.r.', [], 'c3-c1', 'move clear', undefined],
  ['a score from the spawn', { goal: { score: 5 } }, 'rr../..../g...', ['r@c1'], 'a3-b3', 'move spawn clear over', 'goal'],
  ['a cleared board', { goal: { clear: 'board' } }, 'rr../..../..r.', [], 'c3-c1', 'move clear over', 'goal'],
  ['a board that the spawn clears', { goal: { clear: 'board' } }, 'r.../..../.r..', ['r@c1'], 'b3-b1', 'move spawn clear over', 'goal'],
  ['a cleared colour', { goal: { clear: 'red' } }, 'rr../..../g.r.', [], 'c3-c1', 'move clear over', 'goal'],
  ['a goal, with no wipe', { goal: { score: 5 }, movesPerLevel: 1 }, 'rr../..../g.r.', [], 'c3-c1', 'move clear over', 'goal'],
  ['a goal on the last turn', { goal: { score: 5 }, turnLimit: 1 }, 'rr../..../g.r.', [], 'c3-c1', 'move clear over', 'goal'],
  ['the last turn', { turnLimit: 1 }, 'rr../..../g...', ['b@d1'], 'a3-b3', 'move spawn over', 'turns'],
  ['the last turn of a level', { turnLimit: 1, movesPerLevel: 1, opening: 1 }, 'rr../..../g...', [], 'a3-b3', 'move level spawn over', 'turns'],
  ['a full board on the last turn', { turnLimit: 1 }, 'rgrg/bobo/rgr.', ['p'], 'c3-d3', 'move spawn over', 'full'],
  ['no spawn', { spawn: 0 }, 'rr../..../g.r.', [], 'a3-b3', 'move', undefined],
  ['too few of every colour, on the last turn', { spawn: 0, turnLimit: 1 }, 'rr../..../g.r.', [], 'c3-c1', 'move clear over', 'stuck'],
  ['an empty board with no goal', { spawn: 0 }, 'rr../..../..r.', [], 'c3-c1', 'move clear over', 'stuck'],
  ['a ball left of the goal’s colour', { spawn: 0, goal: { clear: 'red' } }, 'rr../gg.g/r.r.', [], 'c3-c1', 'move clear over', 'stuck'],
  ['a ball left on a board to clear', { spawn: 0, goal: { clear: 'board' } }, 'rr../gg.g/r.r.', [], 'c3-c1', 'move clear over', 'stuck'],
  ['a ball left of another colour', { spawn: 0, goal: { clear: 'green' } }, 'rr../gg.g/r.r.', [], 'c3-c1', 'move clear', undefined],
])('%s', (_, rules, board, next, move, types, outcome) => {
  const turn = playText(setUp({ ...small, ...rules }, [board], next), move)
  expect([typesOf(turn), turn.position.outcome, turn.position.over]).toEqual([types, outcome, !!outcome])
})

test('a set-up board may be over from the start', () => {
  expect(setUp({ ...small, spawn: 0 }, ['rr../..../g...']).outcome).toBe('stuck')
  expect(setUp(small, ['rgrg/bobo/rgrg']).outcome).toBe('full')
})

test('a pass is a turn that the spawn follows, where the rules allow it', () => {
  const start = setUp({ ...small, passing: true }, ['rr../..../g...'], ['r@c1'])
  const turn = play(start, PASS)
  expect([typesOf(turn), turn.position.turn]).toEqual(['pass spawn clear', 1])
  expect(legalMoves(start)).not.toContainEqual(PASS)
  expect(play(start, { from: -1, to: 5 }).code).toBe('off-board')
  expect(play({ ...start, over: true }, PASS).code).toBe('game-over')
  expect(play(setUp(small, ['rr../..../g...']), PASS)).toMatchObject({
    code: 'off-board',
    message: 'These rules do not allow a pass.',
  })
})

test.each([
  ['squares', 'rr../r.../g..r', 'd3-b2', '..../..../g...', 5],
  ['squares', 'rrr./r.r./g..r', 'd3-b2', '..../..../g...', 7],
  ['squares', 'rrr./r.../g..r', 'd3-b2', '..r./..../g...', 5],
  ['squares', '...r/r..r/..gr', 'a2-a3', '...r/...r/r.gr', 0],
  ['squares', '...r/r..r/g.r.', 'c3-a1', 'r..r/r..r/g...', 0],
  ['blocks', 'r.../..../gr.r', 'd3-b1', 'rr../..../gr..', 0],
  ['blocks', 'rr../..../gr.r', 'd3-b2', '..../..../g...', 6],
  ['blocks', 'r.../..../g.rr', 'd3-b2', 'r.../.r../g.r.', 0],
  ['blocks', '...r/r.../g.r.', 'c3-a1', 'r..r/r.../g...', 0],
])('under %s, %s and %s leave %s', (shape, board, move, after, score) => {
  const rules = { ...small, shape, diagonals: true, spawn: 0, turnLimit: 9 }
  const { position } = playText({ ...setUp(rules, [board]), over: false }, move)
  expect([formatBoard(position).replaceAll('\n', '/'), position.score]).toEqual([after, score])
})

test.each([
  { goal: { clear: 'cyan' }, opening: 1 },
  { spawn: 0, opening: 5, goal: { clear: 'red' } },
  { spawn: 0, opening: 23, goal: { clear: 'board' } },
  { spawn: 0, width: 26, height: 3, lineLength: 26, opening: 26, colorCount: 8 },
  { spawn: 0, width: 3, height: 3, lineLength: 3, opening: 4, shape: 'blocks' },
])('every seed deals %j a game to play', (rules) => {
  for (let seed = 0; seed < 100; seed++) expect(createPosition({ rules, seed }).over).toBe(false)
})

test.each([
  [{ goal: 60 }, 'goal', /60.*an object/],
  [{ goal: {} }, 'goal', /either score or clear/],
  [{ goal: { score: 5, clear: 'red' } }, 'goal', /either score or clear/],
  [{ goal: { score: 0 } }, 'goal.score', /1 to 1000000/],
  [{ goal: { clear: 'yellow' } }, 'goal.clear', /board, green.*cyan, marks, stones\./],
  [{ goal: { clear: 'red' }, movesPerLevel: 5 }, 'goal.clear', /board, green, blue, orange, marks/],
  [{ goal: { score: 5 }, points: { line: 0, perExtra: 0 } }, 'goal', /points/],
  [{ turnLimit: 0 }, 'turnLimit', /1 to 10000/],
  [{ seconds: 86_401 }, 'seconds', /1 to 86400/],
  [{ passing: 1 }, 'passing', /true, false/],
  [{ shape: 'rings' }, 'shape', /lines, squares, blocks/],
  [{ shape: 'blocks', lineLength: 65 }, 'lineLength', /3 to 64/],
  [{ spawn: 0, movesPerLevel: 5 }, 'spawn', /level/],
  [{ spawn: 0 }, 'opening', /3.*at least 5/],
  [{ ...small, goal: { clear: 'red' } }, 'board', /no red ball/, 'g.../..../....'],
  [{ ...small, shape: 'squares' }, 'board', /square at a1/, 'gg../gg../....'],
  [{ ...small, shape: 'blocks' }, 'board', /block at a1/, 'gg../g.../....'],
])('%j is refused, naming %s', (rules, field, message, board?) => {
  expect(checkOptions({ rules, board })).toMatchObject({
    field,
    message: expect.stringMatching(message),
  })
})

test('only a line has to fit along a side', () => {
  expect(checkOptions({ rules: { width: 4, height: 4, shape: 'squares' } }).ok).toBe(true)
  expect(checkOptions({ rules: { lineLength: 9, shape: 'blocks' } }).ok).toBe(true)
})
