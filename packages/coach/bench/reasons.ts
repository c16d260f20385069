// Whether the coach's word can be trusted: `pnpm -F coach bench:reasons`, or with some modes' names.
// Tune the coach on other seeds, so that these stay a fair test.
import { review } from '@lines/coach'
import { hastyMove, hintedMove, modes, playAtPace } from '../test/modes.js'
import { untruthsIn } from '../test/truth.js'

const TARGET = 0.98
const HASTY_GAMES = 20
const CAP = 100
// Seconds a move. Only a timed game has more than one.
const [FAST, HASTY, SLOW] = [1, 4, 14]

const isMistake = ({ verdict }) => verdict === 'slip' || verdict === 'blunder'

function measure(rules) {
  const start = (i) => ({ rules, seed: `untuned ${i}` })
  const hinted = [FAST, SLOW].flatMap((pace, i) => [
    ...review(playAtPace(hintedMove, start(i), pace, rules.seconds ?? CAP)),
  ])
  const mistakes = Array.from({ length: HASTY_GAMES }, (_, i) =>
    playAtPace(hastyMove, start(i), HASTY, CAP),
  ).flatMap((game) => [...review(game)].filter(isMistake).map((move) => ({ game, move })))
  const untrue = mistakes.filter(({ game, move }) => untruthsIn(game, move).length > 0)
  for (const { game, move } of untrue)
    console.log(game.start.seed, move.turn, move.cause, untruthsIn(game, move))
  const share = mistakes.filter(({ move }) => move.cause).length / mistakes.length
  if (hinted.some(isMistake) || untrue.length || share < TARGET) process.exitCode = 1
  return {
    hints: hinted.length,
    'called mistakes': hinted.filter(isMistake).length,
    'hasty mistakes': mistakes.length,
    'with a cause': `${(100 * share).toFixed(1)}%`,
    untrue: untrue.length,
  }
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(modes)
console.table(Object.fromEntries(names.map((name) => [name, measure(modes[name])])))
