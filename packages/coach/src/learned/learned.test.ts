import { readdirSync, statSync } from 'node:fs'
import { legalMoves } from '@lines/core'
import { expect, test } from 'vitest'
import { dice, randomGame } from 'lines-testing/games'
import { stateOf } from '../board/state.js'
import { emptyAfterMove, playMove } from '../board/turn.js'
import { describe, slots } from './features.js'
import { guessMoves } from './guess.js'
import { tilingOf } from './tiling.js'
import { PATTERNS, patterns, SHAPES } from './patterns.js'
import { LOCAL_SLOTS, SLOTS } from './slots.js'
import { formatWeights, noWeights, parseWeights } from './weightText.js'

const roll = dice()

function slotsOf(state, after) {
  return [...slots.subarray(0, describe(tilingOf(state.grid), state, after))]
}
const atRest = (cells) => ({ cells, cleared: 1, falling: [] })

test('the tables have the sizes that the slots allow for', () => {
  expect([patterns().examples.length, new Set(patterns().shapeOf).size]).toEqual([PATTERNS, SHAPES])
})

test('features do not depend on which colour is which', () => {
  const { position } = randomGame({ rules: { preset: 'classic', preview: 'none' }, seed: 1 }, 14)
  const state = stateOf(position)
  const swapped = state.cells.map((color) => color && (color % 7) + 1)
  expect(slotsOf(state, atRest(swapped)).sort()).toEqual(slotsOf(state, atRest(state.cells)).sort())
})

test('a guess is the exact change in the windows and patches, for cells that share no patch', () => {
  const { position } = randomGame({ rules: 'classic', seed: 2 }, 10)
  const state = stateOf(position)
  const tiling = tilingOf(state.grid)
  // An empty window or patch is no feature, so its weight is 0.
  const guide = Float32Array.from({ length: SLOTS }, () => roll(100))
  for (const slot of [...tiling.windowSlots, ...tiling.patchSlots]) guide[slot] = 0
  const sum = (after) =>
    slotsOf(state, after).reduce((total, slot) => total + (slot < LOCAL_SLOTS ? guide[slot] : 0), 0)
  const { lift, drop, overlap } = guessMoves(tiling, guide, state)
  const apart = legalMoves(position).filter(({ from, to }) => Math.abs((from % 9) - (to % 9)) > 2)
  expect(
    apart.map(({ from, to }) => lift[from] + drop[to * 9 + state.cells[from]] + overlap(from, to)),
  ).toEqual(
    apart.map(
      ({ from, to }) =>
        sum(playMove(state, from, to, emptyAfterMove(state.grid))) - sum(atRest(state.cells)),
    ),
  )
})

test('weights survive their text, to the nearest step', () => {
  const weights = noWeights()
  for (let i = 0; i < 9000; i++)
    weights.value[roll(weights.value.length)] = (roll(2001) - 1000) / 256
  for (let slot = 0; slot < LOCAL_SLOTS; slot += 3) weights.guide[slot] = (roll(2001) - 1000) / 1024
  const text = formatWeights(weights, noWeights())
  expect(parseWeights(text, noWeights())).toEqual(weights)
  expect(() => parseWeights(text.slice(0, -5), noWeights())).toThrow('do not fit')
})

test('all the weights together are at most 150 kB', () => {
  const folder = new URL('../weights/', import.meta.url)
  const bytes = readdirSync(folder).map((name) => statSync(new URL(name, folder)).size)
  expect(bytes.reduce((a, b) => a + b)).toBeLessThanOrEqual(150_000)
})
