import * as core from '@lines/core'
import { createGame, createPosition, formatBoard, formatCell, makeMove } from '@lines/core'
import { describe, expect, test } from 'vitest'
import { pieceCases } from '../../test/cases/pieces.js'
import { move, must, playText, randomGame, setUp } from 'lines-testing/games'

const namesOf = ({ rules }, cells = []) => cells.map((cell) => formatCell(rules, cell))
const typesOf = ({ events }) => events.map(({ type }) => type).join(' ')
const rowsOf = (position) => formatBoard(position).replaceAll('\n', '/')
const gameOf = (rules, board, ...moves) =>
  moves.reduce(
    (game, text) => makeMove(game, move(game.start.rules, text)),
    createGame({ rules, board, seed: 'test' }),
  )

test.each(pieceCases)('$name', ({ rules, board, next, move, result }) => {
  const turn = playText(
    setUp({ colorCount: 4, spawn: 1, opening: 1, ...rules }, [board], next),
    move,
  )
  if (!turn.ok) return expect({ refused: turn.code }).toEqual(result)
  const { position, events } = turn
  const first = events.findIndex(({ type }) => type === 'clear')
  const end = events.findIndex(({ type }, i) => i > first && type !== 'clear')
  const clears = first < 0 ? [] : events.slice(first, end < 0 ? undefined : end)
  expect({
    groups: clears
      .map(({ color, cells, points }) => [color, ...namesOf(position, cells), points].join(' '))
      .sort(),
    stones: namesOf(position, position.stones),
    marks: namesOf(position, position.marks),
    outcome: position.outcome,
  }).toMatchObject({ stones: [], marks: [], ...result })
})

test('a position has only the fields of the pieces that it can have', () => {
  const extraOf = (options) =>
    Object.keys(createPosition(options)).filter((key) => !(key in createPosition()))
  expect(extraOf({ rules: { map: 'x..../...../.....' } })).toEqual([])
  expect(extraOf({ rules: { map: 's...m/...../.....' } })).toEqual(['stones', 'marks'])
  expect(extraOf({ rules: { wildEvery: 5, bombs: 1 } })).toEqual(['wilds', 'spawned', 'tools'])
  expect(extraOf({ rules: { map: '...../...../.....' }, board: '*..../...../.....' })).toEqual([
    'wilds',
  ])
})

test('a wall and a stone are not free, and a mark is', () => {
  const position = setUp({ map: 'xsm../xxxxx/xxxxx' }, ['....r/...../.....'])
  expect(namesOf(position, core.freeCells(position))).toEqual(['c1', 'd1'])
  expect([-1, 0, 1, 2, 4, 15].filter((cell) => core.isFree(position, cell))).toEqual([2])
  expect([-1, 0, 1, 2, 14, 15].filter((cell) => core.isWall(position.rules, cell))).toEqual([0, 14])
  expect(playText(position, 'e1-a1').message).toBe('There is a wall on a1.')
  expect(playText(position, 'e1-b1').message).toBe('There is a stone on b1.')
})

describe('wilds', () => {
  test.each(['none', 'colors', 'cells'])('every nth spawned ball is one, under %s', (preview) => {
    const game = randomGame({ rules: { wildEvery: 4, preview, movesPerLevel: 3 }, seed: 1 }, 12)
    const spawned = [...core.turns(game)]
      .filter(({ events }) => !events.some(({ type }) => type === 'level'))
      .flatMap(({ events }) => events.flatMap(({ balls = [] }) => balls))
    expect(spawned.length).toBeGreaterThan(20)
    expect(spawned.map(({ wild }) => !!wild)).toEqual(spawned.map((_, i) => i % 4 === 3))
    expect(game.checkpoints[0].wilds).toEqual([])
  })

  test('they change no ball’s colour or cell', () => {
    const [plain, wild] = [{}, { wildEvery: 2 }].map((rules) => randomGame({ rules, seed: 1 }, 3))
    expect(wild.position.wilds).toHaveLength(4)
    expect(wild.position.board).toEqual(plain.position.board)
  })

  test('a line of only wilds stays, even where it crosses one that clears', () => {
    const rules = { width: 4, height: 4, lineLength: 3, spawn: 0 }
    const { position } = gameOf(rules, '*.../..**/.r../.r..', 'a1-b2')
    expect(rowsOf(position)).toBe('..../..**/..../....')
  })

  test('one is of no colour to a goal, and may make up a colour’s number', () => {
    const rules = { width: 4, height: 3, lineLength: 3, spawn: 0, goal: { clear: 'green' } }
    expect(gameOf(rules, 'gg../..g./...*', 'c2-c1').position.outcome).toBe('goal')
    expect(gameOf(rules, 'gg../..../...*').position.over).toBe(false)
    expect(gameOf(rules, 'g.../..../...*').position.outcome).toBe('stuck')
    expect(() => gameOf(rules, 'r.../..../...*')).toThrow('holds no green ball')
  })
})

describe('tools', () => {
  const rules = { map: '.s.../m.s../x....', hammers: 1, bombs: 1 }
  const board = 'r.g../b*.../.o..r'

  test('a bomb removes the balls and stones round it, and no more', () => {
    const game = gameOf(rules, board, 'bomb-b2')
    expect(game.events).toEqual([
      {
        type: 'tool',
        tool: 'bomb',
        cell: 6,
        balls: [
          { color: 'red', cell: 0 },
          { color: 'green', cell: 2 },
          { color: 'blue', cell: 5 },
          { color: 'green', cell: 6, wild: true },
          { color: 'orange', cell: 11 },
        ],
        stones: [1, 7],
      },
    ])
    expect(rowsOf(game.position)).toBe('...../...../....r')
    expect(game.position).toMatchObject({
      ...{ turn: 1, score: 0, stones: [], marks: [5], wilds: [] },
      ...{ tools: { hammer: 1, bomb: 0 }, next: game.checkpoints[0].next },
    })
  })

  test('its targets can be asked for first, and do not wrap round the edge', () => {
    const { position } = gameOf(rules, board)
    expect(namesOf(position, core.toolTargets(position, 'bomb', 9))).toEqual(['e3'])
    expect(namesOf(position, core.toolTargets(position, 'hammer', 1))).toEqual(['b1'])
    expect(core.toolTargets(position, 'bomb', 15)).toEqual([])
  })

  test.each([
    [['hammer-a1', 'hammer-c1'], 'no-tool'],
    [['hammer-d1'], 'no-target'],
    [['hammer-a3'], 'no-target'],
  ])('%j is refused as %s', (moves, code) => {
    expect(gameOf(rules, board, ...moves).refusal.code).toBe(code)
  })

  test.each([
    { from: 0, to: 1, tool: 'hammer' },
    { from: 0, to: 0, tool: 'axe' },
    { ...core.PASS, tool: 'bomb' },
  ])('%j is off the board', (given) => {
    const game = gameOf({ ...rules, passing: true }, board)
    expect(makeMove(game, given).refusal.code).toBe('off-board')
  })

  test('one can meet a goal, and one that empties the board brings a spawn', () => {
    const stones = { map: 's..../...../.....', hammers: 1 }
    const lone = '....r/...../.....'
    expect(typesOf(gameOf({ ...stones, goal: { clear: 'stones' } }, lone, 'hammer-a1'))).toBe(
      'tool over',
    )
    expect(typesOf(gameOf(stones, lone, 'hammer-e1'))).toBe('tool spawn')
  })

  describe('on a full board', () => {
    const tight = { width: 3, height: 3, lineLength: 3, hammers: 1, passing: true }
    const full = gameOf(tight, 'rgb/gbr/ro.', 'b3-c3')

    test('the game goes on while one is left', () => {
      expect([full.position.over, core.impasseOf(full.position)]).toEqual([false, 'full'])
      expect(core.legalMoves(full.position)).toEqual([])
      expect(makeMove(full, core.PASS).refusal.code).toBe('unreachable')
      const hammered = makeMove(full, move(full.start.rules, 'hammer-a1'))
      expect([hammered.position.over, core.impasseOf(hammered.position)]).toEqual([
        false,
        undefined,
      ])
      expect(makeMove(hammered, { from: 1, to: 0 }).position.outcome).toBe('full')
    })

    test('giving up ends it as full, which a record keeps and a server accepts', () => {
      const ended = core.expire(full)
      expect(ended.position.outcome).toBe('full')
      expect(core.redo(core.seek(ended, 0)).position).toEqual(ended.position)
      for (const write of [core.formatGame, core.encodeGame]) {
        expect(must(core.verifyGame(write(ended), full.start)).game.position).toEqual(
          ended.position,
        )
        expect(core.verifyGame(write(full), full.start).code).toBe('unfinished')
      }
    })

    test('a turn limit ends it all the same', () => {
      expect(gameOf({ ...tight, turnLimit: 1 }, 'rgb/gbr/ro.', 'b3-c3').position.outcome).toBe(
        'full',
      )
    })
  })

  test('one with nothing left to remove keeps no game going', () => {
    const puzzle = { width: 3, height: 3, lineLength: 3, spawn: 0, hammers: 2 }
    expect(gameOf(puzzle, 'r../.../...').position.over).toBe(false)
    expect(gameOf(puzzle, 'r../.../...', 'hammer-a1').position.outcome).toBe('stuck')
  })
})

describe('dealing and spawning always end', () => {
  // Its one pair of cells is in the corner. All else is shut in, but lines run along the diagonals.
  const checkers = Array.from({ length: 26 }, (_, row) => (row % 2 ? 'x.' : '.x').repeat(13))
  const map = ['..x' + checkers[0].slice(3), 'xx' + checkers[1].slice(2), ...checkers.slice(2)]
  const rules = { colorCount: 2, lineLength: 3, diagonals: true }

  test('where nearly every opening holds a group', () => {
    const open = 'x' + Array(26).fill('.'.repeat(26)).join('/').slice(1)
    const { position, events } = createGame({
      rules: { ...rules, map: open, opening: 337 },
      seed: 1,
    })
    expect(typesOf({ events })).toBe('spawn')
    expect(events[0].balls).toHaveLength(position.board.filter(Boolean).length)
    expect(() =>
      createPosition({ rules: position.rules, board: formatBoard(position) }),
    ).not.toThrow()
  })

  test('where nearly no opening has a move', () => {
    const position = createPosition({
      rules: { ...rules, map: map.join('/'), opening: 1 },
      seed: 1,
    })
    expect(core.legalMoves(position)).toHaveLength(1)
  })

  test('where no ball will ever move, and the board never fills', () => {
    const board = ['g'.padEnd(26, '.'), ...Array(25).fill('.'.repeat(26))].join('/')
    const options = { rules: { ...rules, map: checkers.join('/'), wildEvery: 2 }, board, seed: 1 }
    expect(createPosition(options).outcome).toBe('stuck')
  })
})
