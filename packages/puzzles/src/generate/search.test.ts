import { createPosition, legalMoves, play } from '@lines/core'
import { findGroup } from '@lines/core/kernel'
import { expect, test } from 'vitest'
import { parseEntry, toPuzzle } from '../puzzle.js'
import { createRandom, oneOf } from './random.js'
import { solveAll } from './search.js'
import { ballsOf, boardText, cellsOf, sketchOf } from './sketch.js'

const LIMIT = 3

/** The first moves that win within `left` moves, found by playing every move through core. */
function winningMoves(position, left, known) {
  if (!left) return []
  const key = `${position.board} ${left}`
  if (!known.has(key))
    known.set(
      key,
      legalMoves(position).filter((move) => {
        const next = play(position, move).position
        return next.over ? next.outcome === 'goal' : winningMoves(next, left - 1, known).length > 0
      }),
    )
  return known.get(key)
}

const names = (moves) => moves.map(({ from, to }) => `${from}-${to}`).sort()

test.each(['board', 'green', '4', '7'])(
  'with the goal %s, the search finds the same limit and first moves as brute force',
  (goal) => {
    const random = createRandom(goal)
    const limits = new Set()
    for (let boards = 0; boards < 15;) {
      const empty = parseEntry(`..../..../..../.... ${goal} ${oneOf(random, ['3', '3d'])} 1`)
      const sketch = sketchOf(empty)
      const { grid, board } = sketch
      const counts = [
        3 + random(3),
        3 + random(2),
        goal === 'board' ? 3 * random(2) : 2 + random(2),
      ]
      for (const [i, count] of counts.entries())
        for (let n = 0; n < count; n++) board[oneOf(random, cellsOf(board, 0))] = i + 1
      if (ballsOf(board).some((cell) => findGroup(grid, board, cell))) continue
      boards++

      const entry = { ...empty, board: boardText(sketch), solution: Array(LIMIT) }
      const start = createPosition(toPuzzle('', '', entry).options)
      const known = new Map()
      const least = [1, 2, LIMIT].find((left) => winningMoves(start, left, known).length)
      const solved = solveAll(sketch, LIMIT)
      expect(solved?.moves, entry.board).toBe(least)
      expect(names(solved?.start.steps ?? []), entry.board).toEqual(
        names(winningMoves(start, least ?? LIMIT, known)),
      )
      limits.add(least)
    }
    expect(limits.size).toBeGreaterThan(1)
  },
)

test('a colour that could clear twice is refused, because no plan would cover it', () => {
  const sketch = sketchOf(parseEntry('gg.g/..../gg.g/.... board 3 1'))
  expect(() => solveAll(sketch, 2)).toThrow('A colour has enough balls to clear twice.')
})
