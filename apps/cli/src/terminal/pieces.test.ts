import { createGame, formatBoard, makeMove } from '@lines/core'
import { expect, test } from 'vitest'
import { drawBoard, drawPosition } from '../draw.js'
import { press } from './controls.js'
import { framesOf } from './frames.js'
import { drawTable } from './view.js'

const rules = { map: 'xx.../.m.x./.ms../.....', lineLength: 3, hammers: 1, bombs: 1 }
const game = createGame({ rules, seed: 1, board: '...../r*.../.g.../..r..' })
const after = (keys, from = game, cursor = 6) =>
  keys.split(' ').reduce((at, key) => press(at, key, {}), { game: from, cursor, message: '' })
const screen = (table) => drawTable(table, undefined, 80, 24).join('\n')

test('each piece is drawn, and a wall at the edge is left out', () => {
  expect(drawBoard(game.position).slice(1, 4)).toEqual([
    ' 1        ·  ·  · ',
    ' 2  R {W} · ### · ',
    ' 3  · {G} @  ·  · ',
  ])
})

test('a wild hides its dealt colour in the preview, and from a colour’s goal', () => {
  const goal = { clear: 'green' } as const
  const { position } = createGame({ ...game.start, rules: { ...rules, wildEvery: 2, goal } })
  expect(drawPosition(position)).toMatch(/Next +\w +W +\w\nGoal clear green, 1 to go/)
})

test('a tool shows what it would remove before Enter uses it', () => {
  expect(screen(after('2'))).toMatch(/>R< »W«.*>G< >@<.*removes 3 balls and 1 stone/s)
  expect(after('2 escape return').game).toMatchObject({ moves: [], selected: 6 })
  expect(after('1 right return')).toMatchObject({ tool: 'hammer', game: { moves: [] } })
  expect(after('1 right down return').game.position.stones).toEqual([])
  expect(after('1 return 1').message).toBe('There is no hammer left.')
})

test('a full board offers a tool or giving up, which is not called time', () => {
  const board = 'rgb/gbr/rg.'
  const small = { width: 3, height: 3, lineLength: 3, opening: 1, hammers: 1, seconds: 60 }
  const start = createGame({ rules: small, seed: 1, board })
  const full = makeMove(start, { from: 7, to: 8 })
  expect(after('g', start).game).toBe(start)
  expect(screen(after('left', full))).toContain('Use one, or press g to give up.')
  expect(screen(after('g', full))).toContain('Game over. Press n')
})

test('a wild rolls as a wild, and a stone bursts after the line beside it', () => {
  const rolled = framesOf(game.position, makeMove(game, { from: 6, to: 7 }).events)
  expect(formatBoard(rolled[0].position)).toContain('r.*..')
  const near = createGame({ rules, seed: 1, board: '..r../r*.../.g.../.....' })
  const frames = framesOf(near.position, makeMove(near, { from: 2, to: 7 }).events)
  expect(frames.map(({ bursting }) => bursting)).toEqual([undefined, [5, 6, 7], [12]])
})
