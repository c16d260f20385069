import * as core from '@lines/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyRules, anySeed, rulesWithPieces, secretSeed } from 'lines-testing/arbitraries'
import { deepFreeze, moveIn } from 'lines-testing/games'
import * as reference from './reference.js'

const choices = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 30, size: 'max' })

const anyOptions = fc.oneof(
  { weight: 4, arbitrary: fc.record({ rules: anyRules, seed: anySeed }) },
  { weight: 5, arbitrary: fc.record({ rules: rulesWithPieces, seed: anySeed }) },
  {
    weight: 1,
    arbitrary: fc.record({
      rules: anyRules.map((rules) => ({ ...(core.presets[rules] ?? rules), secret: true })),
      seed: secretSeed,
    }),
  },
)

/** Calls `check(game, before)` at the start and after each move of many random games, all frozen. */
function forEachTurn(numRuns, check) {
  const property = fc.property(anyOptions, choices, (options, choices) => {
    let game = deepFreeze(core.createGame(deepFreeze(options)))
    check(game)
    for (const [ball, target] of choices) {
      if (game.position.over) break
      const before = game
      game = deepFreeze(core.makeMove(game, deepFreeze(moveIn(game.position, ball, target))))
      check(game, before)
    }
  })
  fc.assert(property, { seed: 1, numRuns })
}

test('every position equals the reference, through every kind of event', () => {
  const turns = new Set()
  const outcomes = new Set()
  forEachTurn(3000, ({ position, moves, events }, before) => {
    outcomes.add(position.outcome)
    turns.add(events.map((event) => event.type).join(' '))
    expect(position).toEqual(
      before
        ? reference.play(before.position, moves.at(-1))
        : reference.create(position.rules, position.seed),
    )
  })
  const rare = [
    'move clear spawn',
    'move spawn clear clear',
    'move spawn over',
    'move clear level spawn',
    'spawn clear spawn',
    'move clear over',
    'move spawn clear over',
    'move level spawn over',
    'pass spawn clear',
    'pass level spawn',
    'move clear break unmark',
    'move spawn clear break',
    'move spawn spawn',
    'tool spawn',
    'tool over',
    'tool level spawn',
  ]
  expect(outcomes).toEqual(new Set([undefined, 'goal', 'full', 'stuck', 'turns']))
  expect([...turns]).toEqual(expect.arrayContaining(rare))
}, 300_000)

test('legal moves and refusals equal the reference', () => {
  forEachTurn(60, ({ position }) => {
    const cells = position.board.length
    if (cells > 100) return
    expect(JSON.stringify(core.legalMoves(position))).toBe(
      JSON.stringify(reference.legalMoves(position)),
    )
    for (let from = -1; from <= cells; from += 3) {
      const roll = { from, to: (from * 7 + position.turn) % (cells + 1) }
      for (const move of [roll, { from, to: from, tool: core.tools[from & 1] }]) {
        const result = core.play(position, move)
        expect(result.ok ? result.position : result.code).toEqual(reference.play(position, move))
      }
    }
  })
})

test('a path is a shortest walk over empty cells', () => {
  forEachTurn(300, ({ events, moves }, before) => {
    if (events[0].type !== 'move') return
    const [{ path }] = events
    const { rules } = before.position
    const { from, to } = moves.at(-1)
    expect([path[0], path.at(-1), path.length - 1]).toEqual([
      from,
      to,
      reference.distances(before.position, from).get(to),
    ])
    expect(
      path
        .slice(1)
        .every(
          (cell, i) =>
            core.isFree(before.position, cell) &&
            reference.neighbours(rules, path[i]).includes(cell),
        ),
    ).toBe(true)
  })
})

test('events rebuild the board, its pieces and the score', () => {
  forEachTurn(600, ({ position, events }, before) => {
    const start = before?.position ?? { ...position, board: [], wilds: [], score: 0 }
    const nameOf = ({ color, wild }) => (wild ? 'wild' : color)
    const ballsOf = ({ board, wilds }) =>
      position.board.map((_, cell) => (wilds?.includes(cell) ? 'wild' : (board[cell] ?? null)))
    const board = ballsOf(start)
    let { score, stones, marks } = start
    const swap = (cell, old, fresh) => (board[cell] = board[cell] === old ? fresh : 'mismatch')
    const without = (cells, gone) => cells?.filter((cell) => !gone.includes(cell))
    for (const event of events) {
      const { type, cells, wilds = [] } = event
      if (type === 'move') swap(event.path[0], nameOf(event), null)
      if (type === 'move') swap(event.path.at(-1), null, nameOf(event))
      if (type === 'clear')
        for (const cell of cells)
          swap(cell, wilds.includes(cell) ? board[cell] && 'wild' : event.color, null)
      if (type === 'spawn') for (const ball of event.balls) swap(ball.cell, null, nameOf(ball))
      if (type === 'tool' || type === 'level')
        for (const ball of event.balls ?? event.wiped) swap(ball.cell, nameOf(ball), null)
      if (type === 'tool' || type === 'break') stones = without(stones, event.stones ?? cells)
      if (type === 'unmark') marks = without(marks, cells)
      score += event.points ?? 0
    }
    expect([board, stones, marks, score, events.at(-1).type === 'over']).toEqual([
      ballsOf(position),
      position.stones,
      position.marks,
      position.score,
      position.over,
    ])
  })
})

test('afterMove gives what a turn does before its spawn', () => {
  forEachTurn(200, ({ position, events, moves }, before) => {
    if (!before || events.some(({ type }) => type === 'spawn')) return
    const { ok, cleared, points, ...layout } = core.afterMove(before.position, moves.at(-1))
    const count = ({ board }) => board.filter(Boolean).length
    expect(position).toMatchObject({ ...layout, score: before.position.score + points })
    expect([ok, cleared.length]).toEqual([true, count(before.position) - count(position)])
  })
})

test('a board at rest holds no group, and has a move unless it is at a dead end', () => {
  forEachTurn(400, ({ position }) => {
    expect(reference.groups(position)).toEqual([])
    const ending = position.outcome ?? core.impasseOf(position)
    if (core.legalMoves(position).length) expect(ending).not.toBe('full')
    else expect(['full', 'stuck', 'goal']).toContain(ending)
  })
})

test('a game survives JSON and structuredClone', () => {
  forEachTurn(60, (game) => {
    expect(JSON.parse(JSON.stringify(game))).toStrictEqual(game)
    expect(structuredClone(game)).toEqual(game)
  })
})

test('both forms of record round-trip, from a dealt or a given board', () => {
  forEachTurn(150, (game) => {
    // A later board may be empty, meet its goal, or have a ball where a stone was.
    const setUp = core.checkOptions({ ...game.start, board: core.formatBoard(game.position) })
    const start = setUp.options ?? { ...game.start, board: core.formatBoard(game.checkpoints[0]) }
    for (const original of [game, core.createGame(start), core.expire(game)]) {
      const read = { ok: true, game: { ...original, events: [] } }
      expect(core.parseGame(core.formatGame(original))).toEqual(read)
      expect(core.decodeGame(core.encodeGame(original))).toEqual(read)
    }
  })
})

test('undo and the same move give the same position', () => {
  forEachTurn(100, (game, before) => {
    if (!before) return
    const back = core.undo(game)
    expect(back.position).toEqual(before.position)
    expect(core.makeMove(back, game.moves.at(-1))).toEqual({ ...game, undos: 1 })
  })
})
