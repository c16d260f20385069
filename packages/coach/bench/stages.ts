// How often the coach wins games with pieces, a goal and a turn limit: `pnpm -F coach bench:pieces [SEEDS] [NAME…]`.
// Tuning used other seeds.
import { bestMove } from '@lines/coach'
import { parseRules } from '@lines/core'
import { playOut } from '../test/players.js'
import { stages } from '../test/stages.js'

const [seeds = '100', ...asked] = process.argv.slice(2)

function measure(name) {
  const { rules } = parseRules(stages[name])
  const began = process.cpuUsage()
  const ends = Array.from({ length: Number(seeds) }, (_, game) =>
    playOut(bestMove, { rules, seed: `held out ${game}` }, Infinity),
  )
  const { user, system } = process.cpuUsage(began)
  const turns = ends.reduce((sum, { turn }) => sum + turn, 0)
  return {
    won: ends.filter(({ outcome }) => outcome === 'goal').length,
    'mean turns': Number((turns / ends.length).toFixed(1)),
    limit: rules.turnLimit,
    'ms a move': Number(((user + system) / 1000 / turns).toFixed(1)),
  }
}

const names = asked.length ? asked : Object.keys(stages)
console.table(Object.fromEntries(names.map((name) => [name, measure(name)])))
