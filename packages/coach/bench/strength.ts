// How long the coach survives beside a random and a greedy player: `pnpm -F coach bench [rules…]`.
// Training and tuning use other seeds.
import { bestMove } from '@lines/coach'
import { parseRules } from '@lines/core'
import { greedyMove, playOut, randomMove } from '../test/players.js'

const trials = {
  standard: { games: 200, cap: 50_000 },
  classic: { games: 40, cap: 50_000 },
  levels: { games: 20, cap: 5000 },
  lines98: { games: 30, cap: 50_000 },
  squares: { rules: 'standard shape=squares width=7 height=7', games: 100, cap: 100 },
  blocks: { rules: 'standard shape=blocks width=7 height=7 lineLength=6', games: 100, cap: 100 },
  sprint: { rules: 'lines95 colorCount=5 turnLimit=30', games: 100, cap: 30 },
}

function meanWithError(values) {
  const mean = values.reduce((a, b) => a + b) / values.length
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1)
  return `${mean.toFixed(1)} ± ${Math.sqrt(variance / values.length).toFixed(1)}`
}

function measure(player, name) {
  const { games, cap, rules: text = name } = trials[name]
  const { rules } = parseRules(text)
  // Processor time, so that other work on the machine counts for little.
  const began = process.cpuUsage()
  const ends = Array.from({ length: games }, (_, game) => {
    if (process.stderr.isTTY) process.stderr.write(`${name}: game ${game + 1} of ${games}\x1b[K\r`)
    return playOut(player, { rules, seed: `held out ${game}` }, cap)
  })
  const { user, system } = process.cpuUsage(began)
  const turns = ends.map(({ turn }) => turn)
  return {
    turns: meanWithError(turns),
    score: meanWithError(ends.map(({ score }) => score)),
    [`reached ${cap}`]: `${turns.filter((turn) => turn === cap).length} of ${games}`,
    'ms a move': Number(((user + system) / 1000 / turns.reduce((a, b) => a + b)).toFixed(2)),
  }
}

const asked = process.argv.slice(2)
for (const rules of asked.length ? asked : Object.keys(trials)) {
  if (!Object.hasOwn(trials, rules))
    throw new Error(`Choose from: ${Object.keys(trials).join(', ')}.`)
  const rows = {
    random: measure(randomMove, rules),
    greedy: measure(greedyMove, rules),
    coach: measure(bestMove, rules),
  }
  console.log(rules)
  console.table(rows)
}
