// How often the coach has something to say: `pnpm bench:reasons`.
// Tune the reasons on other seeds, so that these stay a fair test.
import { bestMove, explain, review } from '@lines/coach'
import { createGame, makeMove } from '@lines/core'
import { dice } from '../../core/test/games.js'
import { greedyMove, randomMove } from '../test/players.js'

const TARGET = 0.9
const COACH_GAMES = 5
const HINTS_A_GAME = 200
const WEAK_GAMES = 15
const GOOD = ['clears', 'builds', 'frees', 'opens']

const weakPlayers = {
  greedy: greedyMove,
  'greedy, with one move in four at random': (position, roll) =>
    (roll(4) ? greedyMove : randomMove)(position, roll),
  random: randomMove,
}

const isGood = ({ type }) => GOOD.includes(type)

const hasContrast = ({ harm, gain }) => Boolean(harm ?? gain)

/** The reasons of one move whose type the other lacks altogether. */
const lacking = (own, other) => own.filter(({ type }) => !other.some((it) => it.type === type))

const differsInType = ({ reasons, bestReasons }) =>
  lacking(reasons, bestReasons).some((reason) => !isGood(reason)) ||
  lacking(bestReasons, reasons).some(isGood)

function hintsOf(options) {
  const hints = []
  for (let game = createGame(options); !game.position.over && hints.length < HINTS_A_GAME;) {
    const move = bestMove(game.position)
    hints.push(explain(game.position, move))
    game = makeMove(game, move)
  }
  return hints
}

function mistakesOf(options, player, roll) {
  let game = createGame(options)
  while (!game.position.over) game = makeMove(game, player(game.position, roll))
  return [...review(game)].filter(({ verdict }) => verdict === 'slip' || verdict === 'blunder')
}

function report(name, all, passes) {
  const { length } = all.filter(passes)
  console.log(`${name}: ${length} of ${all.length}, ${((100 * length) / all.length).toFixed(1)}%`)
  return length >= TARGET * all.length
}

for (const rules of ['standard', 'classic']) {
  const starts = (length) => Array.from({ length }, (_, i) => ({ rules, seed: `untuned ${i}` }))
  const mistakes = Object.entries(weakPlayers).map(([name, player]) => {
    const roll = dice()
    return {
      name,
      moves: starts(WEAK_GAMES).flatMap((options) => mistakesOf(options, player, roll)),
    }
  })
  const all = mistakes.flatMap(({ moves }) => moves)
  const met = [
    report(`${rules}, hints with a good reason`, starts(COACH_GAMES).flatMap(hintsOf), (reasons) =>
      reasons.some(isGood),
    ),
    report(`${rules}, slips and blunders with something to say`, all, hasContrast),
  ]
  for (const { name, moves } of mistakes) report(`  ${name}`, moves, hasContrast)
  report('  all, by the types of the reasons alone', all, differsInType)
  if (met.includes(false)) {
    console.log(`  That misses the target of ${100 * TARGET}%.`)
    process.exitCode = 1
  }
}
