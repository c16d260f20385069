import { createPosition, expire, createGame, freeCells } from '@lines/core'
import { expect, test } from 'vitest'
import { tensionOf } from './tension.js'

/** The tension with each number of free cells from 0 up, until the board is calm. */
function tensionsUnder(rules) {
  const dealt = createPosition({ rules, seed: 1 })
  const empty = { ...dealt, board: dealt.board.map(() => null) }
  const floor = freeCells(empty)
  return floor
    .map((_, free) => {
      const taken = floor.slice(free)
      return tensionOf({
        ...empty,
        board: empty.board.map((_, at) => (taken.includes(at) ? 'red' : null)),
      })
    })
    .join('')
}

const small = { width: 5, height: 5, lineLength: 3 }

test.each([
  ['standard', '3333333222222111111'],
  [{ spawn: 1 }, '3332211'],
  [{ spawn: 20 }, '3'.repeat(21)],
  [{ spawn: 0, opening: 10 }, ''],
  [small, '33332211'],
  // Walls and stones are no floor, so this is as small as the last.
  [{ lineLength: 3, map: '.....xs/.....xs/.....xs/.....xs/.....xs' }, '33332211'],
])('under %j, the tension by free cells is %s', (rules, tensions) => {
  expect(tensionsUnder(rules)).toBe(tensions)
})

test('the fullest opening of the smallest shaped board is calm', () => {
  const rules = { map: 'x.x/.../x..', lineLength: 3, opening: 3 }
  expect(tensionOf(createPosition({ rules, seed: 1 }))).toBeUndefined()
})

test('a finished game is calm', () => {
  const game = createGame({ rules: { ...small, height: 3 }, board: 'rgbop/bopr./rgbop' })
  expect([game, expire(game)].map(({ position }) => tensionOf(position))).toEqual([3, undefined])
})
