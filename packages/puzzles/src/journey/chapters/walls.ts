import type { Design } from '../stage.js'

/** The chapter of walls, `x`. */
export const walls: readonly Design[] = [
  // Fence: balls must go round it.
  {
    goal: { score: 15 },
    colorCount: 4,
    opening: 14,
    map: `
      .........
      .........
      .........
      .........
      ..xxxxx..
      .........
      .........
      .........
      .........`,
  },
  // Cross: build in the arms, and keep the middle open.
  {
    goal: { score: 25 },
    colorCount: 5,
    opening: 12,
    map: `
      xx.....xx
      xx.....xx
      .........
      .........
      .........
      .........
      .........
      xx.....xx
      xx.....xx`,
  },
  // Ring: when one way round is shut, there is the other.
  {
    goal: { score: 25 },
    colorCount: 4,
    opening: 10,
    map: `
      xx.....xx
      x.......x
      .........
      ...xxx...
      ...xxx...
      ...xxx...
      .........
      x.......x
      xx.....xx`,
  },
  // Hourglass: one ball in the neck parts the two halves.
  {
    goal: { score: 25 },
    colorCount: 4,
    opening: 12,
    map: `
      .........
      .........
      x.......x
      xx.....xx
      xxxx.xxxx
      xx.....xx
      x.......x
      .........
      .........`,
  },
  // Heart: its slopes suit diagonals, and its lobes store spare balls.
  {
    goal: { score: 30 },
    colorCount: 4,
    opening: 9,
    map: `
      x..xxx..x
      ....x....
      .........
      .........
      .........
      x.......x
      xx.....xx
      xxx...xxx
      xxxx.xxxx`,
  },
  // Pillars: lines fit only in the aisles, and the aisles cross.
  {
    goal: { score: 25 },
    colorCount: 5,
    opening: 14,
    map: `
      .........
      .x..x..x.
      .........
      .........
      .x..x..x.
      .........
      .........
      .x..x..x.
      .........`,
  },
  // Crack: no ball can cross it, but a diagonal line can.
  {
    goal: { score: 25 },
    colorCount: 4,
    opening: 16,
    map: `
      ........x
      .......x.
      ......x..
      .....x...
      ....x....
      ...x.....
      ..x......
      .x.......
      x........`,
  },
  // Diamond: every line runs near the middle, so each is in the next one's way.
  {
    goal: { score: 25 },
    colorCount: 3,
    opening: 6,
    map: `
      xxxx.xxxx
      xxx...xxx
      xx.....xx
      x.......x
      .........
      x.......x
      xx.....xx
      xxx...xxx
      xxxx.xxxx`,
  },
  // Snake: one long road, so build with the balls that are near.
  {
    goal: { score: 25 },
    colorCount: 4,
    opening: 12,
    map: `
      x........
      .........
      ...xxxxxx
      .........
      .........
      .........
      xxxxxx...
      .........
      ........x`,
  },
  // Windmill: four rooms, which all open on one hub.
  {
    goal: { score: 30 },
    colorCount: 4,
    opening: 14,
    map: `
      ...x.....
      ...x.....
      ...x.....
      ......xxx
      .........
      xxx......
      .....x...
      .....x...
      .....x...`,
  },
]
