import { createGame, createPosition, formatBoard, formatRules, makeMove } from '@lines/core'
import { gridOf, wallsOf, windowsOf } from '@lines/core/kernel'
import * as journey from '@lines/puzzles/journey'
import { describe, expect, test } from 'vitest'

const { stages, starsOf } = journey
const chapters = ['points', 'walls', 'marks', 'stones', 'wilds', 'together']

/** The chapters whose pieces some rules use. */
const piecesOf = ({ map = '', wildEvery, hammers, bombs }) =>
  Object.entries({
    walls: map.includes('x'),
    marks: map.includes('m'),
    stones: map.includes('s'),
    wilds: wildEvery,
    together: hammers || bombs,
  }).flatMap(([chapter, isUsed]) => (isUsed ? [chapter] : []))

test('the entry exports the stages and their stars', () => {
  expect(Object.keys(journey).sort()).toEqual(['stages', 'starsOf'])
})

test('there are six chapters of ten stages, in order', () => {
  expect(stages.map(({ id, chapter }) => [id, chapter])).toEqual(
    chapters.flatMap((name) => Array.from({ length: 10 }, (_, i) => [`${name}-${i + 1}`, name])),
  )
})

test('no two stages have the same board', () => {
  const boards = stages.map(
    ({ options: { rules } }) => rules.map ?? [rules.width, rules.height, rules.wildEvery].join(),
  )
  expect(boards.filter((board, i) => boards.indexOf(board) < i)).toEqual([])
})

test('the last chapter opens with the hammer, and most of its stages have every piece', () => {
  const rules = stages.slice(50).map(({ options }) => options.rules)
  expect(rules[0].hammers).toBeGreaterThan(0)
  const full = rules.filter((one) =>
    chapters.slice(1, 5).every((name) => piecesOf(one).includes(name)),
  )
  expect(full.length).toBeGreaterThan(5)
})

describe.each(stages)('$id', (stage) => {
  const { chapter, options, stars, solution } = stage
  const { rules } = options

  test('its solution earns three stars', () => {
    const { position } = solution.reduce((game, move) => makeMove(game, move), createGame(options))
    expect([position.outcome, position.turn]).toEqual(['goal', solution.length])
    expect(starsOf(stage, { turns: position.turn, assisted: false })).toBe(3)
  })

  test('each star asks for fewer turns than the one before', () => {
    expect(stars[0]).toBeLessThan(rules.turnLimit)
    expect(stars[1]).toBeLessThan(stars[0])
  })

  test("it has its chapter's piece, and none of a later one", () => {
    if (chapter !== 'together') expect(piecesOf(rules).at(-1) ?? 'points').toBe(chapter)
  })

  test('it fits a phone, and a line fits through each cell of its floor', () => {
    expect(rules.width).toBeLessThanOrEqual(Math.min(9, 1.25 * rules.height))
    expect(rules.height).toBeLessThanOrEqual(10)
    const walls = wallsOf(rules)
    const lines = windowsOf(gridOf(rules)).filter(
      ({ cells }) => !cells.some((cell) => walls.includes(cell)),
    )
    const covered = new Set([...walls, ...lines.flatMap(({ cells }) => cells)])
    expect(
      [...Array(rules.width * rules.height).keys()].filter((cell) => !covered.has(cell)),
    ).toEqual([])
  })
})

test.each([
  [10, false, 3],
  [11, false, 2],
  [15, false, 2],
  [16, false, 1],
  [10, true, 2],
  [15, true, 2],
  [16, true, 1],
])(
  'with stars at 15 and 10, a win in %i turns, assisted: %s, earns %i',
  (turns, assisted, earned) => {
    expect(starsOf({ ...stages[0], stars: [15, 10] }, { turns, assisted })).toBe(earned)
  },
)

// Players' stars rest on these. After a release, never update the sample: only add to it.
test('every stage keeps its id, rules, seed, opening and stars', async () => {
  const lines = stages.map(({ id, options, stars }) => {
    const opening = formatBoard(createPosition(options)).replaceAll('\n', '/')
    return JSON.stringify({
      id,
      rules: formatRules(options.rules),
      seed: options.seed,
      opening,
      stars,
    })
  })
  await expect(`[\n${lines.join(',\n')}\n]\n`).toMatchFileSnapshot('samples/journey.json')
})
