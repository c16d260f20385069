import type { Design } from '../stage.js'

/** The chapter of wilds. */
export const wilds: readonly Design[] = [
  // Joker: every spawn brings a wild, which finishes a line of any colour.
  { goal: { score: 25 }, colorCount: 6, opening: 12, width: 7, height: 7, wildEvery: 3 },
  // Butterfly: a wild in the body can serve a line in each wing.
  {
    goal: { score: 30 },
    colorCount: 6,
    opening: 12,
    wildEvery: 6,
    map: `
      ...xxx...
      ....x....
      .........
      x.......x
      xx.....xx
      x.......x
      .........
      ....x....
      x..xxx..x`,
  },
  // Carnival: eight colours, so the lines round its wheel are mostly made of wilds.
  {
    goal: { clear: 'marks' },
    colorCount: 8,
    opening: 12,
    wildEvery: 2,
    map: `
      xx....xx
      x..mm..x
      ........
      .m.xx.m.
      .m.xx.m.
      ........
      x..mm..x
      xx....xx`,
  },
  // Moon: few lines fit its curve, so spend the wilds on those with marks.
  {
    goal: { clear: 'marks' },
    colorCount: 5,
    opening: 10,
    wildEvery: 5,
    map: `
      xxx.....x
      xx.......
      x..m..xxx
      ..m..xxxx
      ..m..xxxx
      ..m..xxxx
      x..m..xxx
      xx.......
      xxx.....x`,
  },
  // Clover: four leaves with a mark each, and wilds to carry between them.
  {
    goal: { clear: 'marks' },
    colorCount: 5,
    opening: 12,
    wildEvery: 6,
    map: `
      x...x...x
      .........
      ..m...m..
      .........
      x...s...x
      .........
      ..m...m..
      .........
      x...x...x`,
  },
  // Comet: wilds are rare, so save each for a line along the head or the tail.
  {
    goal: { clear: 'stones' },
    colorCount: 5,
    opening: 12,
    wildEvery: 12,
    map: `
      xxxxx...x
      xxx......
      xx...ss..
      x....ss..
      x........
      ...s....x
      ........x
      .s.....xx
      .....xxxx`,
  },
  // Island: its marks lie inside a reef, which must be broken before a ball can roll in.
  {
    goal: { clear: 'marks' },
    colorCount: 5,
    opening: 12,
    wildEvery: 5,
    map: `
      xx.....xx
      x.......x
      ...sss...
      ..s.m.s..
      ..sm.ms..
      ..s.m.s..
      ...sss...
      x.......x
      xx.....xx`,
  },
  // Fir Tree: baubles hang on short boughs, where one wrong ball spoils a line.
  {
    goal: { clear: 'marks' },
    colorCount: 5,
    opening: 9,
    wildEvery: 4,
    map: `
      xxxx.xxxx
      xxx...xxx
      xx.m.m.xx
      x.......x
      xx.....xx
      x.m...m.x
      .........
      ....m....
      xxx...xxx`,
  },
  // Ladder: only rungs and rails hold lines, and a wild saves a long climb.
  {
    goal: { clear: 'marks' },
    colorCount: 5,
    opening: 10,
    wildEvery: 5,
    map: `
      ..xxxxx..
      .........
      ..m.m.m..
      ..xxxxx..
      .........
      .........
      ..xxxxx..
      ..m.m.m..
      .........
      ..xxxxx..`,
  },
  // Snowflake: stones on every spoke, and six colours to break them with.
  {
    goal: { clear: 'stones' },
    colorCount: 6,
    opening: 12,
    wildEvery: 4,
    map: `
      x..x.x..x
      .s.....s.
      ..s...s..
      x.......x
      ...sss...
      x.......x
      ..s...s..
      .s.....s.
      x..x.x..x`,
  },
]
