import { bestMove, explain, followUp, hint, review } from '@lines/coach'
import { createGame, decodeGame, expire, formatMove, makeMove, seek } from '@lines/core'
import { expect, test } from 'vitest'
import { move, setUp } from 'lines-testing/games'
import { hastyMove, hintedMove, modes, playAtPace } from './modes.js'
import { untruthsIn } from './truth.js'

const gameOf = (record) => decodeGame(record).game
const blitz = gameOf('L2-JJEFBGDBAFGBD0FAiDxBAAABNhx5d3pNACefGAOF2-MERXYL3aTOhA1kip0r7')
const sprint = gameOf(
  'L2-JJFFBIDBAFGBCeAzDwDyDpDuD0DxBAAAAebDWPjbAHmyMtliMuPyxeXKrwTPs_GOLpQEUa3iYvDDhT1YxEu1IAc20iZYNyWAU4J14zakuu',
)
const standard = gameOf(
  'L1-IIGFADDBAFBAzD0DhDuDkDhDyDkD5BAAAVR5dGGIv0uCxh1fjbIjtA3am1JTQL2mmuv3tlJKks780wfr52g',
)
const at = (game, from, instead?) => review(game, { from, instead }).next().value
const isMistake = ({ verdict }) => verdict === 'slip' || verdict === 'blunder'

test.each(Object.keys(modes))(
  'in %s, no hint is a mistake, at a fast pace or a slow one',
  (name) => {
    for (const pace of modes[name].seconds ? [6, 14] : [1]) {
      const game = playAtPace(hintedMove, { rules: modes[name], seed: 'hints' }, pace, 30)
      expect(game.position.turn).toBeGreaterThan(12)
      expect([...review(game)].filter(isMistake)).toEqual([])
    }
  },
)

test('thirteen hints of a slow Blitz game are no mistakes', () => {
  expect([...review(blitz)].filter(isMistake)).toEqual([])
})

test('a hint is no mistake whatever the clock showed, and however many moves followed it', () => {
  const game = playAtPace(hastyMove, { rules: modes.blitz, seed: 'clock' }, 4, 100)
  const { position } = seek(game, 9)
  for (const secondsLeft of [null, 1, 4, 7, 11, 17, 39, 41, 180])
    expect(at(game, 10, bestMove({ ...position, secondsLeft })), `${secondsLeft}`).not.toSatisfy(
      isMistake,
    )
})

test.each(['standard', 'levels', 'lines98', 'sprint', 'squares', 'blocks'])(
  'in %s, the engine bears out all that is said of a hasty game',
  (name) => {
    const game = playAtPace(hastyMove, { rules: modes[name], seed: 'hasty' }, 4, 30)
    const mistakes = [...review(game)].filter(isMistake)
    expect(mistakes.filter(({ cause }) => cause).length).toBeGreaterThan(0)
    expect(mistakes.flatMap((mistake) => untruthsIn(game, mistake, 40))).toEqual([])
  },
)

test('the check of the truth catches a false clear, a false cause and false odds', () => {
  const told = at(standard, 14)
  const lies = [
    { bestFollowUp: { ...told.bestFollowUp, points: 99 } },
    { cause: 'clears' },
    { cause: 'odds', odds: { played: 0.9, best: 0.1 } },
  ]
  expect(lies.map((lie) => untruthsIn(standard, { ...told, ...lie }, 40))).toEqual([
    ['bestFollowUp'],
    ['cause'],
    ['cause'],
  ])
})

test('a clear is called a clear, and the cause is that a longer line pays more', () => {
  expect(at(sprint, 15)).toMatchObject({
    cause: 'points',
    cleared: { points: 5 },
    bestFollowUp: { points: 12 },
    cost: { unit: 'points' },
  })
})

test('a move that sets up six greens is not told as one that opens a cell', () => {
  const { best, cause, bestFollowUp } = at(standard, 14)
  expect([formatMove(standard.start.rules, best), cause]).toEqual(['f4-e4', 'setUp'])
  expect([bestFollowUp.color, bestFollowUp.cells.length]).toEqual(['green', 6])
})

test('on a nearly lost board, a move is a mistake only if the game then ends sooner', () => {
  const game = gameOf(
    'L1-JJGFBDDBAFGB0D1DuDlDgBxB2BAAAiBFxwhwCRyiq9hBR-1w08kxI4qnlrdncafIDQJM4OTKvvY0VC_Cdf1YWxVTcSpNXGqTVxus5SbnU04hwyl3',
  )
  // It makes four in a line, and the coach's move makes nothing.
  const reviewed = at(game, 34)
  expect(reviewed.danger).toBeGreaterThan(70)
  expect(reviewed).toMatchObject({ verdict: 'good', loss: 0 })
})

test('an aimless move beside a clear is a mistake, even on a calm board', () => {
  const game = createGame({
    seed: 1,
    board: `gggg..../......../......../r......g${'/........'.repeat(4)}`,
  })
  const reviewed = at(makeMove(game, move(game.start.rules, 'a4-a8')), 1)
  expect(reviewed).toMatchObject({ verdict: 'slip', cause: 'clears', missed: { color: 'green' } })
})

test.each([
  [{}, {}, 1],
  [{ turnLimit: 3 }, {}, 1],
  [{ turnLimit: 2 }, {}, 0],
  [{ movesPerLevel: 2 }, {}, 0],
  [{ seconds: 60 }, { secondsLeft: 5 }, 0],
])('under %j %j, a line that needs two more moves is named %i times', (rules, clock, count) => {
  const position = setUp({ height: 3, ...rules }, ['gg......', '........', '.......g'])
  const reasons = explain({ ...position, ...clock }, move(position.rules, 'h3-c1'))
  expect(reasons.filter(({ type }) => type === 'builds')).toHaveLength(count)
})

test('a follow-up is the largest clear that one more move makes, if a move can follow', () => {
  const rows = ['gg.g.g..', '........', 'g......g']
  const position = setUp({ height: 3 }, rows)
  const first = move(position.rules, 'a3-c1')
  expect(followUp(position, first)).toEqual({
    move: move(position.rules, 'h3-e1'),
    cells: [0, 1, 2, 3, 4, 5],
    color: 'green',
    points: 6,
  })
  expect(followUp(position, move(position.rules, 'a3-a2'))).toBeNull()
  expect(followUp(setUp({ height: 3, turnLimit: 1 }, rows), first)).toBeNull()
  const next = [{ color: 'red', cell: 4 }]
  expect(followUp({ ...position, next }, first)).toBeNull()
  expect(() => followUp(position, move(position.rules, 'a3-a1'))).toThrow(/already a ball/)
})

test('a move that is tried in place of the played one gets the same review', () => {
  const game = expire(seek(playAtPace(hastyMove, { rules: modes.blitz, seed: 'try' }, 4, 99), 14))
  for (const turn of [9, 14]) expect(at(game, turn, game.moves[turn - 1])).toEqual(at(game, turn))
})

test('most first hints say what the move is for', () => {
  const hints = Array.from({ length: 30 }, (_, seed) => hint(createGame({ seed }).position))
  expect(hints.filter(({ reasons, roomFor }) => reasons.length || roomFor).length).toBeGreaterThan(
    20,
  )
})
