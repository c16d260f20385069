import { createGame, createPosition, formatBoard, freeCells, play } from '@lines/core'
import { describe, expect, test } from 'vitest'
import { cell, dice, playText, randomGame, setUp } from 'lines-testing/games'

const small = { width: 5, height: 3, lineLength: 3, opening: 2 }
const types = (result) => result.events.map((event) => event.type)
const count = (position) => position.board.filter(Boolean).length

describe('refusals', () => {
  const position = setUp(small, ['rg...', 'b....', '.....'])
  test.each([
    [{ from: -1, to: 2 }, 'off-board'],
    [{ from: 1, to: 15 }, 'off-board'],
    [{ from: 1.5, to: 2 }, 'off-board'],
    [{ from: '1', to: 2 }, 'off-board'],
    [{ from: 3, to: NaN }, 'off-board'],
    [{ from: 3, to: 0 }, 'no-ball'],
    [{ from: 1, to: 1 }, 'occupied'],
    [{ from: 0, to: 4 }, 'unreachable'],
  ])('%o is %s', (move, code) => {
    expect(play(position, move)).toMatchObject({ ok: false, code })
  })

  test('a finished game is refused before anything else', () => {
    expect(play({ ...position, over: true }, { from: -1, to: 0 }).code).toBe('game-over')
  })

  test('the message names the cells', () => {
    expect(playText(position, 'a1-e1').message).toBe('There is no free path from a1 to e1.')
  })
})

describe('scoring', () => {
  test.each([
    ['standard', [5, 6, 7, 8]],
    ['levels', [5, 10, 15, 20, 25]],
    ['classic', [10, 12, 18, 28, 42]],
    ['lines95', [5, 12, 21, 32, 45]],
    ['lines98', [5, 12, 21, 32, 45]],
  ])('%s pays %j for lines of five and more', (preset, points) => {
    const scores = points.map((_, extra) => {
      const row = ('rrrr.' + 'r'.repeat(extra)).padEnd(9, '.')
      const position = setUp({ preset, width: 9, height: 3 }, [row, '....r....', 'g........'])
      return playText(position, 'e2-e1').position.score
    })
    expect(scores).toEqual(points)
  })

  test('two spawned lines that cross on an old ball are one group', () => {
    const position = setUp(
      { ...small, points: { perExtra: 10 } },
      ['rr...', 'r....', '....g'],
      ['r@c1', 'r@a3'],
    )
    expect(playText(position, 'e3-e2').events.at(-1)).toEqual({
      type: 'clear',
      color: 'red',
      cells: [0, 1, 2, 5, 10],
      points: 25,
    })
  })

  test('a third line joins two that do not touch', () => {
    const position = setUp(small, ['rr...', 'r....', '.rr.g'], ['r@c1', 'r@d3', 'r@a3'])
    const clears = playText(position, 'e3-e2').events.filter((event) => event.type === 'clear')
    expect(clears.map((event) => event.cells)).toEqual([[0, 1, 2, 5, 10, 11, 12, 13]])
  })

  test('a clearing move spawns nothing and keeps the preview', () => {
    const position = setUp(small, ['rr...', '..r..', '....g'])
    const result = playText(position, 'c2-c1')
    expect(types(result)).toEqual(['move', 'clear'])
    expect(result.position.next).toEqual(position.next)
  })
})

describe('spawning', () => {
  test('balls with a cell land before those without', () => {
    const position = setUp(small, ['.gbrg', 'gbrgb', 'brg.o'], ['c', 'p@a1'])
    const { position: after } = playText(position, 'e3-d3')
    expect(formatBoard(after)).toBe('pgbrg\ngbrgb\nbrgoc')
  })

  test('the last balls are dropped when they do not fit, even with a cell', () => {
    const position = setUp(small, ['.gbrg', 'gbrgb', 'brgbo'], ['c', 'p@b1'])
    const result = playText(position, 'b1-a1')
    expect(result.events.slice(1)).toEqual([
      { type: 'spawn', balls: [{ color: 'cyan', cell: 1 }] },
      { type: 'over' },
    ])
  })

  test('a preview of colours has no cells, and no preview has no balls', () => {
    expect(createPosition().next.map((ball) => ball.cell)).toEqual([null, null, null])
    const blind = randomGame({ rules: { preview: 'none' }, seed: 1 }, 1).position
    expect([blind.next, count(blind)]).toEqual([[], 6])
  })

  test('a preview of cells runs out with the empty cells', () => {
    const { next } = setUp({ ...small, preview: 'cells' }, ['.gbrg', 'gbrgb', 'brg.o'])
    expect(
      next
        .slice(0, 2)
        .map((ball) => ball.cell)
        .sort(),
    ).toEqual([0, 13])
    expect(next[2].cell).toBeNull()
  })

  test.each(['none', 'colors', 'cells'])(
    'with preview %s, colours do not depend on the moves',
    (preview) => {
      const spawned = (player) =>
        [1, 2, 3, 4, 5, 6].map((turns) =>
          randomGame({ rules: { preview }, seed: 'duel' }, turns, dice(player)).events[1].balls.map(
            (ball) => ball.color,
          ),
        )
      expect(spawned(1)).toEqual(spawned(2))
    },
  )
})

describe('the opening', () => {
  test('the default game is 8×8 with three balls', () => {
    const position = createPosition()
    expect(position).toMatchObject({ score: 0, turn: 0, level: 1, movesLeft: null, over: false })
    expect([position.board.length, count(position)]).toEqual([64, 3])
  })

  test('no seed means a new one each time', () => {
    expect(createPosition().seed).not.toBe(createPosition().seed)
  })

  test('a line in the opening clears for nothing, and a ball is always left', () => {
    const rules = { width: 3, height: 3, lineLength: 3, colorCount: 2, diagonals: true }
    const games = Array.from({ length: 400 }, (_, seed) => createGame({ rules, seed }))
    const clears = games.flatMap((game) => game.events.filter((event) => event.type === 'clear'))
    expect(clears.length).toBeGreaterThan(0)
    expect(clears.every((event) => event.points === 0)).toBe(true)
    expect(games.every(({ position }) => position.score === 0 && count(position) === 3)).toBe(true)
  })

  test('a full board is over from the start', () => {
    expect(setUp(small, ['rgbrg', 'gbrgb', 'brgbo']).over).toBe(true)
  })
})

describe('levels', () => {
  test('level n lasts n × movesPerLevel moves and deals 2 + n colours', () => {
    const at = (turns) => randomGame({ rules: 'levels', seed: 3 }, turns).position
    expect([0, 9, 10, 29, 30].map(at).map(({ level, movesLeft }) => [level, movesLeft])).toEqual([
      [1, 10],
      [1, 1],
      [2, 20],
      [2, 1],
      [3, 30],
    ])
    expect(new Set(at(9).board)).toEqual(new Set([null, 'green', 'blue', 'orange']))
    expect(new Set(at(29).board)).toEqual(new Set([null, 'green', 'blue', 'orange', 'red']))
  })

  test('the last move scores, wipes the board and deals a new opening', () => {
    const position = setUp({ ...small, movesPerLevel: 1 }, ['rr...', '..r..', '....g'])
    const result = playText(position, 'c2-c1')
    expect(types(result)).toEqual(['move', 'clear', 'level', 'spawn'])
    expect(result.events[2]).toEqual({
      type: 'level',
      level: 2,
      wiped: [{ color: 'green', cell: cell(position.rules, 'e3') }],
    })
    expect([result.position.score, freeCells(result.position).length]).toEqual([5, 13])
  })
})
