import * as core from '@lines/core'
import { expire, makeMove, pick, redo, seek, turns, undo } from '@lines/core'
import { expect, test } from 'vitest'
import { endless, randomGame } from 'lines-testing/games'

const game = randomGame({ seed: 'clock' }, 3)
const expired = expire(game)

test('expire ends a game where it stands, and drops undone moves', () => {
  expect(expired.position).toEqual({ ...game.position, over: true, outcome: 'time' })
  expect(expired.events).toEqual([{ type: 'over' }])
  expect(expire(undo(game)).moves).toEqual(game.moves.slice(0, 2))
  expect(expire(pick(game, game.position.board.findIndex(Boolean))).selected).toBeNull()
})

test('a game that has ended is returned as it is', () => {
  for (const ended of [expired, seek(expired, 1), randomGame({ seed: 1 })])
    expect(expire(ended)).toBe(ended)
})

test('an expired game can be viewed, but not brought back to life', () => {
  const earlier = seek(expired, 2)
  expect(undo(expired)).toBe(expired)
  expect(undo(earlier)).toBe(earlier)
  expect(earlier.position).toEqual(seek(game, 2).position)
  expect(pick(earlier, game.moves[2].from)).toBe(earlier)
  expect(makeMove(earlier, game.moves[2])).toMatchObject({
    position: earlier.position,
    refusal: { code: 'game-over' },
  })
  expect(redo(earlier).position).toEqual(expired.position)
  expect(redo(earlier).events).toEqual([...game.events, { type: 'over' }])
})

test.each([0, 3, 256])('a game that expired at turn %i says so in seeks and records', (turn) => {
  const ended = expire(randomGame({ rules: endless, seed: 1 }, turn))
  expect(seek(seek(ended, 0), turn).position).toEqual(ended.position)
  const [record, word] = [core.formatGame(ended), core.encodeGame(ended)]
  expect([record.slice(0, 7), word.slice(0, 3)]).toEqual(['lines 2', 'L2-'])
  for (const text of [record, word])
    expect(core.parseGame(text).game).toEqual({ ...ended, events: [] })
})

test('a record of an earlier turn is an unfinished game', () => {
  for (const write of [core.formatGame, core.encodeGame])
    expect(write(seek(expired, 2))).toBe(write(seek(game, 2)))
})

test('turns gives each move with what it led to, up to the current turn', () => {
  const expected = [0, 1, 2].map((turn) => {
    const { position, events } = redo(seek(game, turn))
    return { move: game.moves[turn], position, events }
  })
  expect([...turns(game)]).toEqual(expected)
  expect([...turns(undo(game))]).toEqual(expected.slice(0, 2))
  expect([...turns(expired)].at(-1).position).toEqual(expired.position)
})
