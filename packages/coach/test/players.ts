import { createPosition, legalMoves, play } from '@lines/core'
import { dice, must } from '../../core/test/games.js'

export function randomMove(position, roll) {
  const moves = legalMoves(position)
  return moves[roll(moves.length)]
}

/** Makes the longest run that it can, as most hints do, and takes the ball from the shortest. */
export function greedyMove(position, roll) {
  const { board, rules } = position
  const axes = [
    [0, 1],
    [1, 0],
    [1, 1],
    [1, -1],
  ].slice(0, rules.diagonals ? 4 : 2)
  function longestRun(cell, from) {
    const run = (down, right) => {
      for (let length = 0; ; length++) {
        const row = Math.floor(cell / rules.width) + down * (length + 1)
        const column = (cell % rules.width) + right * (length + 1)
        const at = row * rules.width + column
        if (column < 0 || column >= rules.width || at === from || board[at] !== board[from])
          return length
      }
    }
    return Math.max(...axes.map(([down, right]) => run(down, right) + run(-down, -right) + 1))
  }
  const worth = ({ from, to }) =>
    longestRun(to, from) * 100 - longestRun(from, from) * 10 + roll(10)
  return legalMoves(position)
    .map((move) => [move, worth(move)])
    .reduce((best, other) => (other[1] > best[1] ? other : best))[0]
}

/** Plays through core until the game ends or reaches `cap` turns. */
export function playOut(player, options, cap) {
  const roll = dice()
  let position = createPosition(options)
  while (!position.over && position.turn < cap)
    position = must(play(position, player(position, roll))).position
  return position
}
