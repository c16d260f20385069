import { createGame, makeMove, pick, presets, redo, seek, startsFrom, undo } from '@lines/core'
import { describe, expect, test } from 'vitest'
import { deepFreeze, endless, randomGame } from 'lines-testing/games'

const options = {
  rules: { width: 4, height: 4, lineLength: 4 },
  seed: 's',
  board: 'rg../b.../..../....',
}
const fresh = deepFreeze(createGame(options))

describe('pick', () => {
  test('selects a ball, changes its mind and deselects', () => {
    expect(pick(fresh, 0).selected).toBe(0)
    expect(pick(pick(fresh, 0), 1).selected).toBe(1)
    expect(pick(pick(fresh, 0), 0).selected).toBeNull()
    expect(pick(pick(fresh, 0), null).selected).toBeNull()
  })

  test('keeps the position and its events while selecting', () => {
    expect(pick(fresh, 0).position).toBe(fresh.position)
    expect(pick(fresh, 0).events).toBe(fresh.events)
  })

  test.each([[5], [null], [99], [NaN], ['length']])(
    'of %s with nothing selected changes nothing',
    (cell) => {
      expect(pick(fresh, cell)).toBe(fresh)
    },
  )

  test('moves the selected ball to an empty cell', () => {
    expect(pick(pick(fresh, 1), 3)).toMatchObject({
      selected: null,
      moves: [{ from: 1, to: 3 }],
      position: { turn: 1 },
    })
  })

  test('keeps the selection when there is no path, until the next action', () => {
    const refused = pick(pick(fresh, 0), 15)
    expect(refused).toMatchObject({
      selected: 0,
      refusal: { code: 'unreachable', move: { from: 0, to: 15 } },
    })
    expect(refused.position).toBe(fresh.position)
    expect(pick(refused, 1).refusal).toBeNull()
  })

  test('selects nothing once the game is over', () => {
    const over = randomGame({ seed: 1 })
    expect(pick(over, 0)).toBe(over)
  })
})

describe('history', () => {
  const game = deepFreeze(randomGame({ seed: 7 }, 5))

  test('undo goes back, counts, and keeps the move for redo', () => {
    const back = undo(pick(game, game.moves[4].to))
    expect(back).toMatchObject({ undos: 1, events: [], selected: null, moves: game.moves })
    expect(back.position).toEqual(randomGame({ seed: 7 }, 4).position)
    expect(redo(back)).toEqual({ ...game, undos: 1 })
  })

  test('a new move drops the undone ones', () => {
    expect(makeMove(seek(game, 2), game.moves[2]).moves).toEqual(game.moves.slice(0, 3))
  })

  test('seek does not count, and stays within the game', () => {
    expect(seek(game, -3)).toMatchObject({ undos: 0, events: [], position: { turn: 0 } })
    expect(seek(seek(game, 0), Infinity).position).toEqual(game.position)
  })

  test('with nowhere to go, the game stays the same object', () => {
    expect(undo(fresh)).toBe(fresh)
    for (const same of [redo(game), seek(game, 5), seek(game, NaN)]) expect(same).toBe(game)
  })

  test('a long game seeks and branches across its checkpoints', () => {
    const at = (turns) => randomGame({ rules: endless, seed: 1 }, turns)
    const long = at(600)
    for (const turn of [0, 255, 256, 257, 512])
      expect(seek(long, turn).position).toEqual(at(turn).position)
    expect(makeMove(seek(long, 255), long.moves[255])).toEqual(at(256))
  })
})

describe('start', () => {
  test('starts the same game again', () => {
    const game = createGame({ rules: 'classic' })
    expect(createGame(game.start)).toEqual(game)
    expect(createGame(fresh.start)).toEqual(fresh)
  })

  test('startsFrom compares what is given, by value', () => {
    const game = createGame({ rules: 'classic', seed: 42 })
    const matches = [
      {},
      { seed: ' 42' },
      { rules: presets.classic },
      { rules: 'classic', seed: 42 },
    ]
    const others = [
      { seed: 43 },
      { rules: 'standard' },
      { rules: 'huge' },
      { board: 'r' },
      null,
      42,
    ]
    expect(matches.filter((given) => startsFrom(game, given))).toEqual(matches)
    expect(others.filter((given) => startsFrom(game, given))).toEqual([])
  })

  test('a set-up board does not pass for a dealt game of the same seed', () => {
    expect(startsFrom(fresh, { rules: options.rules, seed: 's' })).toBe(false)
    expect(startsFrom(fresh, { board: options.board.toUpperCase() })).toBe(true)
  })
})
