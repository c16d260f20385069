// How each mode plays for a middling player: `pnpm bench:modes`, or with rules as text to try them.
// That player sees every clear and builds the fullest group, but never plans ahead.
import { createPosition, formatRules, parseRules, play } from '@lines/core'
import { greedyMove } from '../../../packages/coach/test/players.js'
import { dice, must } from '../../../packages/core/test/games.js'
import { rankedModes } from '../src/model/modes.js'

const GAMES = Number(process.env.GAMES ?? 100)
const CAP = 400

// Seconds a move, with a clock and without. They are assumed, and were not measured on people.
const [HURRIED, CALM] = [3, 6]

function playGame(rules, seed) {
  const roll = dice(seed + 1)
  const turns = rules.seconds ? rules.seconds / HURRIED : CAP
  let position = createPosition({ rules, seed: `modes ${seed}` })
  let scoredEarly = false
  while (!position.over && position.turn < turns) {
    position = must(play(position, greedyMove(position, roll))).position
    scoredEarly ||= position.turn <= 10 && position.score > 0
  }
  return { ...position, scoredEarly }
}

function measure(rules) {
  const games = Array.from({ length: GAMES }, (_, seed) => playGame(rules, seed))
  const share = (test) => `${Math.round((100 * games.filter(test).length) / GAMES)}%`
  const quantile = (key, part) =>
    games.map((game) => game[key]).sort((a, b) => a - b)[Math.floor(part * GAMES)]
  const minutes = (part) => (quantile('turn', part) * (rules.seconds ? HURRIED : CALM)) / 60
  return {
    'scored in ten moves': share((game) => game.scoredEarly),
    'minutes: 10th, 50th, 90th percentile': [0.1, 0.5, 0.9].map(minutes).join(' '),
    'median score': quantile('score', 0.5),
    'board filled': share((game) => game.outcome === 'full'),
  }
}

const asked = process.argv.slice(2).map((text) => must(parseRules(text)).rules)
const tuned = ['standard', 'blitz', 'sprint', 'squares', 'blocks']
const all = asked.length
  ? asked
  : rankedModes.filter(({ name }) => tuned.includes(name)).map(({ rules }) => rules)
console.table(Object.fromEntries(all.map((rules) => [formatRules(rules), measure(rules)])))
