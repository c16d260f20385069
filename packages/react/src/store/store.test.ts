import { createGame, expire, makeMove, publicView, seek, undo } from '@lines/core'
import { createLinesStore } from '@lines/react'
import { expect, test, vi } from 'vitest'
import { endless, randomGame } from 'lines-testing/games'

const options = { rules: endless, seed: 1 }
const scored = randomGame(options, 60)
const playAll = (store, game) => game.moves.forEach(store.getState().makeMove)

test('with a seed it is ready at once; without one it is an empty board until it connects', () => {
  expect(createLinesStore(options).getState()).toMatchObject({
    ready: true,
    game: createGame(options),
  })
  const store = createLinesStore({ rules: 'classic' })
  expect(store.getState()).toMatchObject({
    ready: false,
    game: { position: { board: Array(81).fill(null) } },
  })
  store.connect()
  expect(store.getState().game.position.board.filter(Boolean)).toHaveLength(5)
})

test('callbacks fire for played moves alone', () => {
  const [onTurn, onGameOver] = [vi.fn(), vi.fn()]
  const game = randomGame({ seed: 1 })
  const store = createLinesStore({ seed: 1, onTurn, onGameOver })
  const { undo, redo, seek, load } = store.getState()
  playAll(store, game)
  for (const action of [undo, redo, () => seek(0), () => load(game)]) action()
  expect(onTurn).toHaveBeenCalledTimes(game.moves.length)
  expect(onTurn).toHaveBeenLastCalledWith({ game, move: game.moves.at(-1), events: game.events })
  expect(onGameOver.mock.calls).toEqual([[{ game }]])
})

test('a new game keeps a given seed, and otherwise draws one', () => {
  const seeds = (store) =>
    [0, 1].map(() => (store.getState().newGame(), store.getState().game.start.seed))
  expect(seeds(createLinesStore({ seed: 'kept' }))).toEqual(['kept', 'kept'])
  expect(new Set(seeds(createLinesStore())).size).toBe(2)
})

test('the best is kept for each set of rules', () => {
  const store = createLinesStore(options)
  playAll(store, scored)
  expect(scored.position.score).toBeGreaterThan(0)
  store.getState().newGame({ rules: 'classic' })
  expect(store.getState().best).toBe(0)
  store.getState().newGame()
  expect(store.getState().best).toBe(scored.position.score)
})

test('a loaded game and a given board never raise the best', () => {
  const loaded = createLinesStore(options)
  loaded.getState().load(createGame(options))
  playAll(loaded, scored)
  const start = { rules: { width: 3, height: 3, lineLength: 3 }, seed: 1, board: 'rr./..r/g..' }
  const given = createLinesStore(start)
  playAll(given, makeMove(createGame(start), { from: 5, to: 2 }))
  for (const store of [loaded, given]) {
    expect(store.getState().game.position.score).toBeGreaterThan(0)
    expect(store.getState().best).toBe(0)
  }
})

const lifted = (position) => ({
  ...position,
  board: position.board.with(position.board.findIndex(Boolean), null),
})

test.each(
  Object.entries({
    'a ball removed': { ...scored, position: lifted(scored.position) },
    'another score': { ...scored, position: { ...scored.position, score: 9999 } },
    'another preview': { ...scored, position: { ...scored.position, next: [] } },
    'another past': { ...scored, checkpoints: scored.checkpoints.map(lifted) },
    'a move to redo that cannot be played': {
      ...scored,
      moves: [...scored.moves, { from: 0, to: 0 }],
    },
    'no seed': publicView(scored),
  }),
)('a game with %s is not loaded, even if nothing is saved', (_, edited) => {
  const store = createLinesStore(options)
  const before = store.getState()
  expect(() => before.load(edited)).toThrow(/^load takes a whole, unedited game/)
  expect(store.getState()).toBe(before)
})

test('a game is loaded after an undo, after its time, and from JSON', () => {
  const store = createLinesStore(options)
  for (const game of [undo(scored), seek(expire(scored), 3), JSON.parse(JSON.stringify(scored))]) {
    store.getState().load(game)
    expect(store.getState().game).toBe(game)
  }
})
