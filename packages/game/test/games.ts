import { createGame, encodeGame, legalMoves, makeMove, play, seek } from '@lines/core'
import { dice } from 'lines-testing/games'

/** A finished game with some points: it clears when it can, and otherwise puts like beside like. */
export function finishedGame(seed, rules?, roll = dice()) {
  let game = createGame({ seed, rules })
  while (!game.position.over) {
    const { board, rules, score, turn } = game.position
    const friends = (cell, color) =>
      [1, 2, -1, -2].filter((step) => board[cell + step] === color).length
    const worth = ({ from, to }) =>
      friends(to, board[from]) - friends(from, board[from]) + roll(100) / 100
    const ranked = legalMoves(game.position)
      .map((move) => [move, turn < 60 ? worth(move) : roll(rules.width * 99)])
      .sort((a, b) => b[1] - a[1])
    const clearing =
      turn < 60 &&
      ranked.slice(0, 60).find(([move]) => play(game.position, move).position.score > score)
    game = makeMove(game, (clearing || ranked[0])[0])
  }
  return game.position.score ? game : finishedGame(seed, rules, roll)
}

/** Finished games of different scores above 0, the best first. */
export function finishedGames(count) {
  const games = new Map()
  for (let seed = 0; games.size < count; seed++) {
    const game = finishedGame(`game ${seed}`)
    games.set(game.position.score, game)
  }
  return [...games.values()].sort((a, b) => b.position.score - a.position.score)
}

export const beforeLastMove = (game) => seek(game, game.position.turn - 1)

export const backupOf = (games, rest = {}) =>
  JSON.stringify({
    format: 'lines-backup',
    version: 1,
    games: games.map((game, i) =>
      game.position
        ? { record: encodeGame(game), name: '', date: Date.UTC(2026, 11, 1 + i, 12) }
        : game,
    ),
    ...rest,
  })
