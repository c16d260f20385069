import type { RulesInput } from '@lines/core'
import { ROOM_SCALE } from '../src/judge.js'
import { colorsOf, LINE, PATTERNS, patterns } from '../src/learned/patterns.js'
import { SLOTS, TABLES, WINDOW_PLACES } from '../src/learned/slots.js'
import { LANES, type Weights } from '../src/learned/value.js'
import { randomFrom, type Random } from '../src/search/random.js'
import { Learner } from './learner.js'
import { BATCH, Memory } from './memory.js'
import { crowded, playEpisode, trainingGame } from './selfPlay.js'

/** What one set of weights is trained on. */
export interface Course {
  /** The rules of each new game. */
  rules: (random: Random) => RulesInput
  moves: number
  seed: number
}

// How often each board is learned from, on average.
const REPLAYS = 6
const FIRST_RATE = 1e-3
const LAST_RATE = 1e-4

/** Trains by self-play from some weights. The same course always gives the same result. */
export function train(
  course: Course,
  start: Weights,
  onProgress: (moves: number, deaths: number) => void,
): Weights {
  const random = randomFrom([course.seed])
  const value = new Learner(start.value, LANES)
  const guide = new Learner(start.guide, 1)
  const memory = new Memory()
  let position = trainingGame(course.rules(random), random)
  for (let taught = 1000 * REPLAYS, deaths = 0; memory.count < course.moves;) {
    position = playEpisode(position, { value: value.weights, guide: guide.weights }, memory)
    if (position.over) deaths++
    // A long game is cut short, so that easy rules do not crowd out hard ones.
    if (position.over || position.turn > 380) position = trainingGame(course.rules(random), random)
    else if (random(2)) position = crowded(position, random)

    const rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (memory.count / course.moves)
    for (; taught < memory.count * REPLAYS; taught += BATCH) {
      memory.teach(value, guide, random)
      value.step(rate)
      guide.step(rate)
    }
    onProgress(memory.count, deaths)
  }
  // A slot that was never met stays as it began, and so takes no room to store.
  return {
    value: value.average.map((weight, i) =>
      memory.met[Math.floor(i / LANES)] ? weight : start.value[i]!,
    ),
    guide: guide.average.map((weight, slot) => (memory.met[slot] ? weight : start.guide[slot]!)),
  }
}

/** Weights that know only that room is good, and so are windows of one colour. */
export function firstWeights(): Weights {
  const random = randomFrom([0])
  const guide = new Float32Array(SLOTS)
  for (let room = 0; room < TABLES.phase - TABLES.room; room++)
    guide[TABLES.room + room] = 0.5 - room / ROOM_SCALE
  patterns().examples.forEach((code, pattern) => {
    const balls = colorsOf(code).filter(Boolean)
    if (new Set(balls).size !== 1) return
    // A whole line is only ever seen by a guess that counts on the preview, so its weight stays as set here.
    const weight = balls.length === LINE ? -0.6 : -0.0012 * (balls.length - 1) ** 4
    for (let place = 0; place < WINDOW_PLACES; place++)
      guide[TABLES.window + place * PATTERNS + pattern] = weight
  })
  // Lanes that started equal would stay equal.
  const value = Float32Array.from({ length: SLOTS * LANES }, (_, i) =>
    i % LANES ? (random(201) - 100) * 2e-4 : guide[i / LANES]!,
  )
  return { value, guide }
}
