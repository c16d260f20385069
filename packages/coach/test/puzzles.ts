import { checkOptions, createPosition, legalMoves, play, tools } from '@lines/core'

/** The fewest moves to the goal, by trying every move through core's own `play`. */
export function bruteForce(start) {
  const seen = new Set()
  for (let level = [start], moves = 1; level.length; moves++) {
    const next = []
    for (const position of level)
      for (const move of [...legalMoves(position), ...toolMoves(position)]) {
        const after = play(position, move).position
        if (!after) continue
        if (after.outcome === 'goal') return moves
        if (after.over) continue
        const key = `${after.score} ${after.board} ${JSON.stringify([after.stones, after.marks, after.wilds, after.tools])}`
        if (!seen.has(key)) next.push(after)
        seen.add(key)
      }
    level = next
  }
  return 'unsolvable'
}

const toolMoves = (position) =>
  tools
    .filter((tool) => position.tools?.[tool])
    .flatMap((tool) => position.board.map((_, cell) => ({ from: cell, to: cell, tool })))

/** The position after some moves, which must be legal. */
export const after = (position, moves) =>
  moves.reduce((before, move) => play(before, move).position, position)

/** A position with some balls, given as initials, on cells that `random(n)` picks. It is `null` if they hold a group. */
export function scatter(rules, balls, random) {
  const cells = Array(rules.width * rules.height).fill('.')
  const map = rules.map?.replaceAll('/', '')
  const free = [...cells.keys()].filter((cell) => !map || '.m'.includes(map[cell]))
  for (const ball of balls.slice(0, free.length - 1))
    cells[free.splice(random(free.length), 1)[0]] = ball
  const board = cells.join('').match(RegExp(`.{${rules.width}}`, 'g'))
  const options = { rules: { ...rules, spawn: 0, opening: 1 }, seed: 1, board: board.join('/') }
  return checkOptions(options).ok ? createPosition(options) : null
}

/** Seeded whole numbers below n. */
export const randomFrom = (seed) => (n) => (seed = (seed * 48271) % 2147483647) % n
