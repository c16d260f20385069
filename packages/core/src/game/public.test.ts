import fc from 'fast-check'
import { expect, test } from 'vitest'
import { deepFreeze, dice, randomGame } from 'lines-testing/games'
import { legalMoves } from '../board/moves.js'
import { play } from '../turn/play.js'
import { createGame, makeMove, pick } from './game.js'
import { expire, seek } from './history.js'
import { pickPublic, publicView } from './public.js'

const sent = (value) => JSON.parse(JSON.stringify(value))
const walled = createGame({ rules: { width: 3, height: 3, lineLength: 3 }, board: 'rg./.b./.g.' })

test('a view has these fields, and no others', () => {
  const game = randomGame({ rules: 'levels', seed: 'secret' }, 3)
  // Whatever a game gains later stays on the server until it is listed.
  const view = publicView({ ...game, extra: 1, position: { ...game.position, extra: 1 } } as any)
  expect(Object.keys(view).join(' ')).toBe('position events selected refusal')
  expect(Object.keys(view.position).join(' ')).toBe(
    'rules board next score turn level movesLeft over',
  )
  expect(game).toMatchObject(view)
})

test.each(['standard', 'levels', 'classic', 'lines98'] as const)(
  'no view of a game of %s depends on its seed or its streams, and each survives JSON',
  (rules) => {
    for (const turns of [0, 1, 7, Infinity]) {
      const game = randomGame({ rules, seed: 'secret' }, turns)
      const hidden = { seed: 'other', colorStream: 1, cellStream: 2 }
      const view = publicView(game)
      const position = { ...game.position, ...hidden }
      const start = { ...game.start, seed: 'other' }
      expect(publicView({ ...game, start, position, checkpoints: [] })).toStrictEqual(view)
      expect(sent(view)).toStrictEqual(view)
      expect(view.position.outcome).toBe(turns === Infinity ? 'full' : undefined)
    }
  },
)

test('a view shows no ball that the rules keep out of the preview', () => {
  const next = (preview) => publicView(createGame({ rules: { preview } })).position.next
  expect(next('none')).toEqual([])
  expect(next('colors').map((ball) => ball.cell)).toEqual([null, null, null])
})

test('a pick selects, and a second gives the move to send', () => {
  const selected = pickPublic(deepFreeze(sent(publicView(walled))), 0)
  expect(selected).toMatchObject({ game: { selected: 0 }, move: null })
  const aimed = pickPublic(selected.game, 6)
  expect(aimed).toEqual({ game: publicView(walled), move: { from: 0, to: 6 } })
  // So a double tap sends one move.
  expect(pickPublic(aimed.game, 6).move).toBeNull()
})

test('a blocked move is refused without asking the server', () => {
  expect(pickPublic(publicView(pick(walled, 0)), 2)).toMatchObject({
    game: { selected: 0, refusal: { code: 'unreachable', move: { from: 0, to: 2 } } },
    move: null,
  })
})

test('a pick that changes nothing returns the same view', () => {
  const view = publicView(walled)
  for (const cell of [null, 2, -1]) expect(pickPublic(view, cell).game).toBe(view)
})

test('an expired game takes no pick, even at an earlier turn', () => {
  const view = publicView(seek(expire(randomGame({ seed: 1 }, 2)), 0))
  expect(pickPublic(view, view.position.board.findIndex(Boolean)).game.selected).toBeNull()
})

test('a client and a server together do what `pick` does', () => {
  const rules = { width: 4, height: 4, lineLength: 3, spawn: 2 }
  let moves = 0
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e6 }), (seed) => {
      const roll = dice(seed)
      let whole = createGame({ rules, seed })
      let server = whole
      let client = sent(publicView(server))
      for (let i = 0; i < 80; i++) {
        const cell = roll(12) ? roll(18) - 1 : null
        whole = pick(whole, cell)
        const { game, move } = pickPublic(client, cell)
        if (move) server = makeMove(server, move)
        client = move ? sent(publicView(server)) : game
        expect(client).toEqual(publicView(whole))
      }
      moves += server.moves.length
    }),
    { seed: 1, numRuns: 30 },
  )
  expect(moves).toBeGreaterThan(100)
})

test('a view cannot be played, even with a seed put back', () => {
  const view: any = publicView(createGame())
  const [move] = legalMoves(view.position)
  for (const position of [view.position, { ...view.position, seed: 'a' }])
    expect(() => play(position, move)).toThrow(/^A public position cannot be played/)
  expect(() => makeMove(view, move)).toThrow(RangeError)
})
