import * as core from '@lines/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyRules, anySeed, secretSeed } from './arbitraries.js'
import { deepFreeze } from './games.js'
import * as reference from './reference.js'

const choices = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 30, size: 'max' })

const anyOptions = fc.oneof(
  { weight: 4, arbitrary: fc.record({ rules: anyRules, seed: anySeed }) },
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
      const { position } = game
      if (position.over) break
      const movable = [...position.board.keys()].filter(
        (cell) => core.reachable(position, cell).length,
      )
      const from = movable[ball % movable.length]
      const targets = core.reachable(position, from)
      const before = game
      const passes = position.rules.passing && target % 4 === 0
      const move = passes ? core.PASS : { from, to: targets[target % targets.length] }
      game = deepFreeze(core.makeMove(game, deepFreeze(move)))
      check(game, before)
    }
  })
  fc.assert(property, { seed: 1, numRuns })
}

test('every position equals the reference, through every kind of event', () => {
  const turns = new Set()
  const outcomes = new Set()
  forEachTurn(1600, ({ position, moves, events }, before) => {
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
  ]
  expect(outcomes).toEqual(new Set([undefined, 'goal', 'full', 'stuck', 'turns']))
  expect([...turns]).toEqual(expect.arrayContaining(rare))
})

test('legal moves and refusals equal the reference', () => {
  forEachTurn(60, ({ position }) => {
    const cells = position.board.length
    if (cells > 100) return
    expect(JSON.stringify(core.legalMoves(position))).toBe(
      JSON.stringify(reference.legalMoves(position)),
    )
    for (let from = -1; from <= cells; from += 3) {
      const move = { from, to: (from * 7 + position.turn) % (cells + 1) }
      const result = core.play(position, move)
      expect(result.ok ? result.position : result.code).toEqual(reference.play(position, move))
    }
  })
})

test('a path is a shortest walk over empty cells', () => {
  forEachTurn(300, ({ events, moves }, before) => {
    if (events[0].type !== 'move') return
    const [{ path }] = events
    const { rules, board } = before.position
    const { from, to } = moves.at(-1)
    expect([path[0], path.at(-1), path.length - 1]).toEqual([
      from,
      to,
      reference.distances(before.position, from).get(to),
    ])
    expect(
      path
        .slice(1)
        .every((cell, i) => !board[cell] && reference.neighbours(rules, path[i]).includes(cell)),
    ).toBe(true)
  })
})

test('events rebuild the board and the score', () => {
  forEachTurn(300, ({ position, events }, before) => {
    const board = before ? [...before.position.board] : position.board.map(() => null)
    let score = before?.position.score ?? 0
    const swap = (cell, old, fresh) => (board[cell] = board[cell] === old ? fresh : 'mismatch')
    for (const event of events) {
      if (event.type === 'move') swap(event.path[0], event.color, null)
      if (event.type === 'move') swap(event.path.at(-1), null, event.color)
      for (const cell of event.cells ?? []) swap(cell, event.color, null)
      for (const ball of event.balls ?? []) swap(ball.cell, null, ball.color)
      for (const ball of event.wiped ?? []) swap(ball.cell, ball.color, null)
      score += event.points ?? 0
    }
    expect([board, score, events.at(-1).type === 'over']).toEqual([
      position.board,
      position.score,
      position.over,
    ])
  })
})

test('a board at rest holds no group, and has a move unless it is full or was emptied for good', () => {
  forEachTurn(200, ({ position }) => {
    expect(reference.groups(position)).toEqual([])
    const emptied = position.over && !position.board.some(Boolean)
    expect(core.legalMoves(position).length === 0).toBe(position.outcome === 'full' || emptied)
  })
})

test('a game survives JSON and structuredClone', () => {
  forEachTurn(60, (game) => {
    expect(JSON.parse(JSON.stringify(game))).toStrictEqual(game)
    expect(structuredClone(game)).toEqual(game)
  })
})

test('both forms of record round-trip, from a dealt or a given board', () => {
  forEachTurn(60, (game) => {
    // The board of a game that has ended may be empty, or meet its goal.
    const board = core.formatBoard(
      game.position.outcome === 'goal' || game.position.outcome === 'stuck'
        ? game.checkpoints[0]
        : game.position,
    )
    for (const original of [game, core.createGame({ ...game.start, board }), core.expire(game)]) {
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
