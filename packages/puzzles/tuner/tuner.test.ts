import { createGame, formatMove, makeMove, publicView } from '@lines/core'
import { resolveRules } from '@lines/core/kernel'
import { describe, expect, test } from 'vitest'
import { createRandom } from '../src/generate/random.js'
import { drafts, toStage } from '../src/journey/drafts.js'
import { stages } from '../src/journey/index.js'
import { casualMove } from './bot.js'
import { teaches } from './lessons.js'
import { targetOf } from './targets.js'
import { playTries, winRate } from './tries.js'
import { tune } from './tuner.js'

describe('the casual bot', () => {
  const open = '...../...../...../...../.....'

  test.each([
    ['finishes a line', { map: open }, 'gggg./...../...../...../g....', /^a5-e1$/],
    ['finishes one with a wild', { map: open }, 'gggg./...../...../...../*....', /^a5-e1$/],
    ['moves a ball out of a line', { map: open }, 'ggggb/...../...../...../g....', /^e1-/],
    [
      'hammers it if it can',
      { map: open, hammers: 1 },
      'ggggb/...../...../...../g....',
      /^hammer-e1$/,
    ],
    [
      'hammers the last stone',
      { map: '...../...../..s../...../.....', goal: { clear: 'stones' }, hammers: 1 },
      'g..../...../...../...../.....',
      /^hammer-c3$/,
    ],
    [
      'bombs the most stones',
      { map: '...../.s.s./...../.s.s./.....', goal: { clear: 'stones' }, bombs: 1 },
      'g..../...../...../...../.....',
      /^bomb-c3$/,
    ],
    [
      'prefers the line on the marks',
      { map: '...../...../...../...../mmmmm', goal: { clear: 'marks' } },
      'gggg./...../g...b/...../bbbb.',
      /^e3-e5$/,
    ],
  ])('%s', (_, rules, board, expected) => {
    const { position } = publicView(createGame({ rules, board, seed: 1 }))
    expect(formatMove(position.rules, casualMove(position, createRandom('1')))).toMatch(expected)
  })

  test('plays the same tries from one seed, and others from another', () => {
    const movesFrom = (botSeed) =>
      playTries(stages[1].options, 3, botSeed).map(({ moves }) => moves)
    expect(movesFrom('a')).toEqual(movesFrom('a'))
    expect(movesFrom('a')).not.toEqual(movesFrom('b'))
  })
})

describe('the tuner', () => {
  const effort = { seeds: 6, roughTries: 20, finalists: 3, tries: 100 }
  const draft = drafts.find(({ id }) => id === 'marks-3')

  test('meets its target, with a solution that earns three stars, and alike each time', () => {
    const tuning = tune(draft, 60, effort)
    const { options, stars, solution } = toStage(draft, tuning)
    expect(Math.abs(winRate(playTries(options, 300, 'other')) - 60)).toBeLessThan(15)
    const { position } = solution.reduce((game, move) => makeMove(game, move), createGame(options))
    expect(position.outcome).toBe('goal')
    expect(position.turn).toBeLessThanOrEqual(stars[1])
    expect(tune(draft, 60, effort)).toEqual(tuning)
  })

  test('refuses a design that cannot be won', () => {
    const rules = resolveRules({ width: 5, height: 5, goal: { score: 1000 } })
    expect(() => tune({ ...draft, rules }, 60, effort)).toThrow('No seed of marks-3')
  })
})

test.each(drafts.filter(({ number }) => number === 1))('$id teaches its piece at once', (draft) => {
  expect(teaches(draft, stages.find(({ id }) => id === draft.id).options.seed)).toBe(true)
})

test('a chapter opens easier than the last one ended, and ends on its hardest stage', () => {
  const targets = drafts.map(targetOf)
  for (let first = 0; first < targets.length; first += 10) {
    expect(targets[first]).toBeGreaterThan(targets[first - 1] ?? 0)
    expect(targets[first + 9]).toBe(Math.min(...targets.slice(first, first + 10)))
  }
})
