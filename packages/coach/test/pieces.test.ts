import { bestMove, explain, followUp, hint, rankMoves, review, solve } from '@lines/coach'
import { afterMove, createGame, formatCell, formatMove, legalMoves } from '@lines/core'
import { makeMove, parseRules, play } from '@lines/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anySeed, rulesWithPieces } from 'lines-testing/arbitraries'
import { deepFreeze, mixedGame, move, setUp } from 'lines-testing/games'
import { pack } from '../src/board/packed.js'
import { stateOf } from '../src/board/state.js'
import { allMoves, clearingMoves } from '../src/search/shortlist.js'
import { checkedView } from '../src/worker/checks.js'
import { playOut } from './players.js'
import { after, bruteForce, randomFrom, scatter } from './puzzles.js'
import { stages } from './stages.js'

function forAnyGame(numRuns, check, rules = rulesWithPieces) {
  const property = fc.property(rules, anySeed, fc.nat(12), (rules, seed, turns) =>
    check(deepFreeze(mixedGame({ rules, seed }, turns))),
  )
  fc.assert(property, { seed: 1, numRuns })
}

// A puzzle's hint may search for a good while, and the solver has tests of its own.
const withSpawn = rulesWithPieces.filter(({ spawn }) => spawn > 0)

test('on any map, the coach’s moves and clears are core’s', () => {
  forAnyGame(200, ({ position }) => {
    if (position.over) return
    const moves = legalMoves(position)
    const packed = (some) => some.map(({ from, to }) => pack(from, to)).sort()
    const clearing = moves.filter((move) => afterMove(position, move).cleared.length)
    expect(allMoves(stateOf(position)).sort()).toEqual(packed(moves))
    expect(clearingMoves(stateOf(position)).sort()).toEqual(packed(clearing))
  })
})

test('on any map, it ranks legal moves and no tool, and has one wherever a ball can move', () => {
  const check = ({ position }) => {
    const ranked = rankMoves(checkedView(position))
    expect(ranked.length > 0).toBe(!position.over && legalMoves(position).length > 0)
    for (const { move, value } of ranked)
      expect([move.tool, play(position, move).ok, Number.isFinite(value)]).toEqual([
        undefined,
        true,
        true,
      ])
  }
  forAnyGame(150, check, withSpawn)
})

test('on any map, a review leaves out just the tools, and its reasons point at the right things', () => {
  const met = new Set()
  const check = (game) => {
    const reviewed = [...review(game)]
    expect(reviewed.map(({ played }) => played)).toEqual(game.moves.filter(({ tool }) => !tool))
    let [position] = game.checkpoints
    for (const played of game.moves) {
      const { reasons = [], loss = 0 } =
        reviewed.find(({ turn }) => turn === position.turn + 1) ?? {}
      expect(loss).toBeLessThanOrEqual(100)
      const left = afterMove(position, played)
      const before = (cell) => (cell === played.to ? played.from : cell)
      const isWild = (cell) => position.wilds?.includes(before(cell))
      for (const { type, cells, color, toward } of reasons) {
        met.add(type).add(toward)
        const list = { takesMarks: 'marks', breaksStones: 'stones' }[type]
        if (list) expect(cells).toEqual(position[list].filter((at) => !left[list].includes(at)))
        if (!color) continue
        const colors = cells.filter((at) => !isWild(at)).map((at) => position.board[before(at)])
        // What a ball leaves behind may be wilds alone.
        if (type !== 'breaks' || colors.length) expect(new Set(colors)).toEqual(new Set([color]))
      }
      position = play(position, played).position
    }
  }
  forAnyGame(
    60,
    check,
    withSpawn.filter(({ width, height }) => width * height <= 25),
  )
  expect([...met]).toEqual(expect.arrayContaining(['takesMarks', 'breaksStones', 'marks']))
})

test.each([
  [
    'marks',
    'm..../...../.....',
    'rrrr./....r/.....',
    'e2-e1',
    'clears a1 b1 c1 d1 e1, takesMarks a1',
  ],
  [
    'stones',
    '...../s..../....s',
    'rr*r./....r/.....',
    'e2-e1',
    'clears a1 b1 c1 d1 e1, breaksStones a2',
  ],
  ['marks', '....m/...../.....', 'r..../...../r...r', 'a3-b1', 'builds a1 b1 marks'],
  ['stones', '...../...../s....', '...../r..../....*', 'e3-b2', 'builds a2 b2 stones'],
  ['marks', '..x../...../....m', 'r..../...../....r', 'e3-b1', ''],
])('toward %s on %s, the reasons name them', (clear, map, board, text, expected) => {
  const view = setUp({ map, goal: { clear } }, [board])
  const said = explain(view, move(view.rules, text)).map(({ type, cells, toward = [] }) =>
    [type, ...cells.map((cell) => formatCell(view.rules, cell))].concat(toward).join(' '),
  )
  expect(said.join(', ')).toBe(expected)
})

test('of two lines, it takes the one that the goal needs', () => {
  const board = ['gggg..', '......', 'rrr.rr', '......', 'r....g']
  const advice = (clear, map) => {
    const view = setUp({ map: `${map}/....../....../......`, goal: { clear } }, board)
    return formatMove(view.rules, bestMove(view))
  }
  expect(advice('marks', 'm...../.....m')).toBe('f5-e1')
  expect(advice('stones', '.....s/......')).toBe('f5-e1')
})

test('a tool has no reasons and no follow-up, and a full board has no hint', () => {
  const rules = { width: 3, height: 3, lineLength: 3, hammers: 1 }
  const full = makeMove(createGame({ rules, board: 'rgb/gbr/ro.' }), { from: 7, to: 8 }).position
  const hammer = move(full.rules, 'hammer-a1')
  expect([full.over, hint(full)]).toEqual([false, undefined])
  expect([explain(full, hammer), followUp(full, hammer)]).toEqual([[], null])
})

test('a puzzle that only a tool can solve is solved, but its hint is no tool and no verdict of doom', () => {
  const rules = {
    spawn: 0,
    goal: { clear: 'board' },
    lineLength: 3,
    width: 4,
    height: 3,
    hammers: 1,
  }
  const view = setUp(rules, ['rr..', '...r', 'g...'])
  expect(
    solve(view)
      .moves.map(({ tool }) => tool)
      .sort(),
  ).toEqual(['hammer', undefined])
  expect(hint(view)).not.toHaveProperty('unsolvable')
  expect(hint(view).move.tool).toBeUndefined()
})

test.each(['lines', 'squares', 'blocks'])(
  'with pieces and tools, the solver agrees with brute force on %s',
  (shape) => {
    const rounds = Number(process.env.SOLVE_ROUNDS ?? 24) * 4
    const random = randomFrom(7 + rounds)
    const answers = new Set()
    for (let round = 0; round < rounds;) {
      const row = () => Array.from({ length: 4 }, () => '.......xsm'[random(10)]).join('')
      const clear = ['board', 'green', 'marks', 'stones', undefined][random(5)]
      const rules = {
        ...{ shape, width: 4, height: 3, lineLength: 3, diagonals: random(2) === 0 },
        map: [row(), row(), row()].join('/'),
        goal: clear ? { clear } : { score: 5 + random(7) },
        turnLimit: 1 + random(4),
        ...[{}, {}, { hammers: 1 + random(2) }, { bombs: 1 }][random(4)],
      }
      const balls = '*'.repeat(random(3)) + 'g'.repeat(2 + random(3)) + 'b'.repeat(random(4))
      const start = scatter(rules, balls, random)
      if (!start || start.over) continue
      round++
      const solution = solve(start)
      const answer = solution.ok ? solution.moves.length : solution.code
      expect(answer, JSON.stringify(start)).toBe(bruteForce(start))
      if (solution.ok) expect(after(start, solution.moves).outcome).toBe('goal')
      answers.add(answer)
    }
    expect([...answers]).toEqual(expect.arrayContaining(['unsolvable', 1, 2, 3]))
  },
  600_000,
)

test('with pieces, the solver says so when its work runs out', () => {
  const rules = { map: '.....m/....../....../......', spawn: 0, goal: { clear: 'marks' } }
  const view = setUp(rules, ['g.....', 'g..b..', 'g...b.', 'gg....'])
  expect(solve(view, { work: 100 }).code).toBe('too-hard')
})

test.each(['markRow', 'stoneDam', 'rooms'])('it wins %s', (name) => {
  const { rules } = parseRules(stages[name])
  expect(playOut(bestMove, { rules, seed: 'test' }, Infinity).outcome).toBe('goal')
})
