import { encodeGame, legalMoves, makeMove, seek } from '@lines/core'
import { expect, test } from 'vitest'
import { dice, endless, randomGame } from '../../test/games.js'

// A copy shares nothing with what was written before.
const afresh = (game) => encodeGame(structuredClone(game))

test('a game has the same word whatever was written before it, on any branch of its history', () => {
  const roll = dice()
  const branches = [randomGame({ rules: endless, seed: 1 }, 100)]
  for (let step = 0; step < 300; step++) {
    let game = branches.at(roll(4) ? -1 : roll(branches.length))
    if (!roll(8)) game = seek(game, game.position.turn - roll(60))
    for (let count = roll(9); count > 0; count--) {
      const moves = legalMoves(game.position)
      game = makeMove(game, moves[roll(moves.length)])
    }
    expect(encodeGame(game)).toBe(afresh(game))
    branches.push(game)
  }
})

test('an early move that a host replaced is written', () => {
  const game = randomGame({ rules: endless, seed: 1 }, 100)
  const before = encodeGame(game)
  const edited = { ...game, moves: game.moves.with(0, game.moves[1]) }
  expect(encodeGame(edited)).toBe(afresh(edited))
  expect(encodeGame(edited)).not.toBe(before)
})
