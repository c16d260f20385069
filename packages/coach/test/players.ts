import { createPosition, legalMoves, play } from '@lines/core'
import { dice, must } from 'lines-testing/games'

export function randomMove(position, roll) {
  const moves = legalMoves(position)
  return moves[roll(moves.length)]
}

/**
 * Takes a clear if there is one, as most hints do. Otherwise it makes the longest run, the fullest
 * square or the biggest block that it can, with the ball that is of least use where it stands.
 */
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
  function fullestSquare(cell, from) {
    const { width } = rules
    const count = (at) =>
      at === cell ? 1 : at === from || !board[at] ? 0 : board[at] === board[from] ? 1 : -1
    const corners = [cell, cell - 1, cell - width, cell - width - 1].filter(
      (corner) => corner >= 0 && corner % width < width - 1 && corner + width < board.length,
    )
    return Math.max(
      ...corners.map((at) => count(at) + count(at + 1) + count(at + width) + count(at + width + 1)),
    )
  }
  function blockSize(cell, from) {
    const { width } = rules
    const block = [cell]
    for (const at of block)
      for (const next of [
        at - width,
        at + width,
        at % width ? at - 1 : -1,
        (at + 1) % width ? at + 1 : -1,
      ])
        if (next !== from && board[next] === board[from] && !block.includes(next)) block.push(next)
    return block.length
  }
  const fullness = { lines: longestRun, squares: fullestSquare, blocks: blockSize }[
    rules.shape ?? 'lines'
  ]
  const worth = ({ from, to }) => fullness(to, from) * 100 - fullness(from, from) * 10 + roll(10)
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
