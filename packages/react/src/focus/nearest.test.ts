import { expect, test } from 'vitest'
import { ARROWS, nearest } from './nearest.js'

const box = (left, top, width = 40, height = 40) => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
})
const from = box(100, 100)

test.each([
  ['keeps to its row', 'ArrowRight', [box(150, 140), box(950, 100)], 1],
  ['skips no row', 'ArrowDown', [box(100, 250), box(200, 150)], 1],
  ['takes the more central of a row', 'ArrowUp', [box(70, 50), box(115, 50)], 1],
  ['does not take a neighbour that is a little lower', 'ArrowDown', [box(150, 103)], -1],
  ['does not turn to what stands above its own end', 'ArrowRight', [box(125, 0)], -1],
  ['does not go back', 'ArrowLeft', [box(150, 100)], -1],
  ['leads into a grid whose edge it sits on', 'ArrowUp', [box(0, -200, 300, 330)], 0],
  ['has nowhere to go alone', 'ArrowUp', [], -1],
])('an arrow %s', (_, key, boxes, index) => {
  expect(nearest(from, boxes, ARROWS[key])).toBe(index)
})
