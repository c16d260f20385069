import type { Design } from '../stage.js'

/** The last chapter, which has every piece and brings in the tools. */
export const together: readonly Design[] = [
  // Hammer: a stone lies between each pair of marks, and a hammer takes it at once.
  {
    goal: { clear: 'marks' },
    colorCount: 4,
    opening: 14,
    wildEvery: 6,
    hammers: 3,
    map: `
      .........
      .........
      ...msm...
      .........
      .........
      xx.....xx
      xx.msm.xx
      xx.....xx
      xx.....xx
      xx.....xx`,
  },
  // House: a stone ceiling shuts off the attic and its marks.
  {
    goal: { clear: 'marks' },
    colorCount: 4,
    opening: 10,
    wildEvery: 6,
    hammers: 1,
    map: `
      xxxx.xxxx
      xxx...xxx
      xx.mmm.xx
      x.......x
      .sssssss.
      x.......x
      x.m...m.x
      x.......x
      x.......x`,
  },
  // Boat: the mast parts the sails, and the cargo lies below the deck.
  {
    goal: { clear: 'marks' },
    colorCount: 5,
    opening: 12,
    wildEvery: 6,
    map: `
      xxxx.xxxx
      xxx.s.xxx
      xx..s..xx
      x...s...x
      ....s....
      xxx...xxx
      .........
      .mmmmmmm.
      x.......x
      xx.....xx`,
  },
  // Volcano: one bomb: clear the plug with it now, or keep it for the last stones.
  {
    goal: { clear: 'stones' },
    colorCount: 5,
    opening: 10,
    wildEvery: 8,
    bombs: 1,
    map: `
      xxs.s.sxx
      xxx...xxx
      xx.sss.xx
      xx.sss.xx
      x...s...x
      x.......x
      .........
      .s.....s.
      .........`,
  },
  // Cat: two hammers for four whiskers and two ears, so choose the awkward ones.
  {
    goal: { clear: 'stones' },
    colorCount: 5,
    opening: 12,
    wildEvery: 5,
    hammers: 2,
    map: `
      .xxxxxxx.
      s.xxxxx.s
      .........
      ..x...x..
      .........
      ss..m..ss
      .........
      x.......x
      xx.....xx`,
  },
  // Rocket: tall and narrow, with stones in the way of the one long line.
  {
    goal: { clear: 'marks' },
    colorCount: 5,
    opening: 10,
    wildEvery: 4,
    hammers: 1,
    map: `
      xxx.xxx
      xx.m.xx
      x..m..x
      x..s..x
      x..m..x
      x..m..x
      ...s...
      .......
      .m...m.
      .xx.xx.`,
  },
  // Anchor: stones narrow the shank, which is the only road between its ends.
  {
    goal: { clear: 'marks' },
    colorCount: 5,
    opening: 12,
    wildEvery: 5,
    hammers: 2,
    map: `
      xxx...xxx
      x..mmm..x
      x.......x
      xxx.s.xxx
      .xx.s.xx.
      .xx.s.xx.
      ..x...x..
      .........
      ..mmmmm..
      xx.....xx`,
  },
  // Ghost: four balls land at a time, and a bomb buys room once.
  {
    goal: { score: 35 },
    colorCount: 6,
    opening: 12,
    wildEvery: 7,
    spawn: 4,
    bombs: 1,
    map: `
      xx.....xx
      x.......x
      ..ss.ss..
      ..ss.ss..
      .........
      ....m....
      .........
      .........
      .x.x.x.x.`,
  },
  // Book: a spine of stones parts the pages, and both have marks.
  {
    goal: { clear: 'marks' },
    colorCount: 5,
    opening: 12,
    wildEvery: 6,
    hammers: 1,
    map: `
      ...xxx...
      ....x....
      ....s....
      .mm.s.mm.
      ....s....
      .mm.s.mm.
      ....s....
      ....s....
      xxx...xxx`,
  },
  // Trophy: marks round the cup and along its foot, with every tool to reach them.
  {
    goal: { clear: 'marks' },
    colorCount: 5,
    opening: 12,
    wildEvery: 5,
    hammers: 2,
    bombs: 1,
    map: `
      .........
      .m.sss.m.
      ..m.s.m..
      x..m.m..x
      xx..m..xx
      xxx.s.xxx
      xxx...xxx
      x.......x
      x.mmmmm.x`,
  },
]
