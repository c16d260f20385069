// How each mode plays for a middling player: `pnpm -F game bench:modes`, or with rules as text to try them.
// That player sees every clear and builds the fullest group, but never plans ahead.
// With `--stars`, it plays each mode that has stars at three strengths, whose scores set the stars.
import { bestMove } from '@lines/coach'
import { createPosition, formatRules, parseRules, play } from '@lines/core'
import { greedyMove, randomMove } from '../../../packages/coach/test/players.js'
import { dice, must } from 'lines-testing/games'
import { rankedModes, readyModes } from '../src/model/modes.js'

const GAMES = Number(process.env.GAMES ?? 100)
const CAP = 400

// Seconds a move, with a clock and without. They are assumed, and were not measured on people.
const [HURRIED, CALM] = [3, 6]

// One for each star. The learner wastes every third move, and the coach plays the game's hints.
const players = {
  learner: (position, roll) => (roll(3) ? greedyMove : randomMove)(position, roll),
  middling: greedyMove,
  coach: (position) => bestMove({ ...position, secondsLeft: secondsLeftIn(position) }),
}

function secondsLeftIn({ rules, turn }) {
  return rules.seconds && rules.seconds - turn * HURRIED
}

function playGame(rules, seed, player = greedyMove) {
  const roll = dice(seed + 1)
  const turns = rules.seconds ? rules.seconds / HURRIED : CAP
  let position = createPosition({ rules, seed: `modes ${seed}` })
  let scoredEarly = false
  while (!position.over && position.turn < turns) {
    position = must(play(position, player(position, roll))).position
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

function measureStars({ rules, stars }, player) {
  const games = Array.from({ length: GAMES }, (_, seed) => playGame(rules, seed, player))
  const scores = games.map(({ score }) => score).sort((a, b) => a - b)
  const share = (least) => Math.round((100 * scores.filter((s) => s >= least).length) / GAMES)
  return {
    'score: 10th, 50th, 90th percentile': [0.1, 0.5, 0.9]
      .map((part) => scores[Math.floor(part * GAMES)])
      .join(' '),
    'reach each star': stars.map((least) => `${share(least)}%`).join(' '),
  }
}

function starRows() {
  return readyModes
    .filter(({ stars }) => stars)
    .flatMap((mode) =>
      Object.entries(players).map(([name, player]) => [
        `${mode.name} (${mode.stars.join(', ')}), ${name}`,
        measureStars(mode, player),
      ]),
    )
}

function modeRows(texts) {
  const tuned = ['standard', 'blitz', 'sprint', 'squares', 'blocks']
  const all = texts.length
    ? texts.map((text) => must(parseRules(text)).rules)
    : rankedModes.filter(({ name }) => tuned.includes(name)).map(({ rules }) => rules)
  return all.map((rules) => [formatRules(rules), measure(rules)])
}

const given = process.argv.slice(2)
console.table(Object.fromEntries(given.includes('--stars') ? starRows() : modeRows(given)))
