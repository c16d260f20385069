// How quickly the shipped puzzles are solved from their start: `pnpm -F coach bench:solve`.
import { bestMove, solve } from '@lines/coach'
import { createPosition, play } from '@lines/core'
import { dailyPuzzle, puzzles } from '@lines/puzzles'

const TARGET = 0.95

const days = Array.from({ length: 730 }, (_, day) =>
  new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10),
)

const results = [...puzzles, ...days.map((day) => dailyPuzzle(day))].map(({ id, options }) => {
  let position = createPosition(options)
  const began = process.cpuUsage()
  const solution = solve(position)
  const { user, system } = process.cpuUsage(began)
  const isLeast = solution.ok && solution.moves.length === position.rules.turnLimit
  while (!position.over) position = play(position, bestMove(position)).position
  return { id, ms: (user + system) / 1000, isLeast, hintsWin: position.outcome === 'goal' }
})

results.sort((a, b) => a.ms - b.ms)
const all = results.length
const quick = results.filter(({ ms, isLeast }) => isLeast && ms < 1000).length
const slowest = results.at(-1)
const faulty = results.filter(({ isLeast, hintsWin }) => !isLeast || !hintsWin)
console.log(
  `solved in under a second of processor time: ${quick} of ${all}, ${((100 * quick) / all).toFixed(1)}% (target ${100 * TARGET}%)`,
)
console.log(`median: ${results[all >> 1].ms.toFixed(1)} ms`)
console.log(`slowest: ${slowest.id}, ${slowest.ms.toFixed(0)} ms`)
console.log(
  `won by following hints: ${results.filter(({ hintsWin }) => hintsWin).length} of ${all}`,
)
for (const { id, isLeast } of faulty)
  console.log(`${id}: ${isLeast ? 'hints miss the goal' : 'not solved in exactly its limit'}`)
if (quick < TARGET * all || faulty.length) process.exitCode = 1
