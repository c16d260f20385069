// How long puzzles take to make, and what they are like: `pnpm -F puzzles bench [SEEDS] [DIFFICULTY…]`.
// It fails unless 95% of each difficulty up to 6 take under 2 s, and all differ and are confirmed.
import { solve } from '@lines/coach'
import { createPosition, legalMoves, play } from '@lines/core'
import { generatePuzzle } from '../src/generate/index.js'

const [seeds = 170, ...asked] = process.argv.slice(2).map(Number)
const LIMIT = 2000

/** In milliseconds. Other work on the machine hardly changes it. */
function processorTime() {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

/** Whether at most three first moves, or one in twenty, keep it solvable, by the coach's solver. */
function isNarrow(position) {
  const moves = legalMoves(position)
  const good = moves.filter((move) => solve(play(position, move).position).ok)
  return good.length <= Math.max(3, moves.length / 20)
}

function measure(difficulty) {
  const made = Array.from({ length: seeds }, (_, seed) => {
    const began = processorTime()
    const puzzle = generatePuzzle({ seed: `bench ${seed}`, difficulty })
    return { ...puzzle, time: processorTime() - began, start: createPosition(puzzle.options) }
  })
  const times = made.map(({ time }) => Math.round(time)).sort((a, b) => a - b)
  const row = {
    'ms: median': times[seeds >> 1],
    '95%': times[Math.ceil(0.95 * seeds) - 1],
    slowest: times.at(-1),
    different: new Set(made.map(({ id }) => id)).size,
    confirmed: made.filter(({ start, solution }) => solve(start).moves?.length === solution.length)
      .length,
    'mean moves': (made.reduce((sum, { solution }) => sum + solution.length, 0) / seeds).toFixed(1),
    'narrow, of the first 20': made.slice(0, 20).filter(({ start }) => isNarrow(start)).length,
  }
  const isSlow = difficulty <= 6 && row['95%'] > LIMIT
  if (isSlow || row.different < seeds || row.confirmed < seeds) process.exitCode = 1
  return row
}

const difficulties = asked.length ? asked : [1, 2, 3, 4, 5, 6]
console.table(Object.fromEntries(difficulties.map((each) => [each, measure(each)])))
