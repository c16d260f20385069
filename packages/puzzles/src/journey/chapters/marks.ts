import type { Design } from '../stage.js'

/** The chapter of marks, `m`. */
export const marks: readonly Design[] = [
  // Tracks: make a line on each row of marks.
  {
    goal: { clear: 'marks' },
    colorCount: 3,
    opening: 10,
    map: `
      .......
      .......
      .mmmmm.
      .......
      .mmmmm.
      .......
      .......`,
  },
  // Target: a ring of marks, which three lines take if they run the same way.
  {
    goal: { clear: 'marks' },
    colorCount: 4,
    opening: 12,
    map: `
      xx.....xx
      x.......x
      .........
      ...mmm...
      ...m.m...
      ...mmm...
      .........
      x.......x
      xx.....xx`,
  },
  // Arrow: the shaft has seven marks: one long line, or two short ones.
  {
    goal: { clear: 'marks' },
    colorCount: 4,
    opening: 10,
    map: `
      xxxx.xxxx
      xxx...xxx
      xx..m..xx
      x...m...x
      ....m....
      ....m....
      xx..m..xx
      xx..m..xx
      xx..m..xx
      xx.....xx`,
  },
  // Smile: no straight line follows a curve, so take it in parts.
  {
    goal: { clear: 'marks' },
    colorCount: 4,
    opening: 10,
    map: `
      xx.....xx
      x.......x
      ..x...x..
      ..x...x..
      .........
      ..m...m..
      ...mmm...
      x.......x
      xx.....xx`,
  },
  // Crossroads: two diagonals share a cell, so one must wait for the other.
  {
    goal: { clear: 'marks' },
    colorCount: 3,
    opening: 9,
    map: `
      ....x....
      .........
      ..m...m..
      ...m.m...
      x...m...x
      ...m.m...
      ..m...m..
      .........
      ....x....`,
  },
  // Bridge: the marks are on the only crossing, and your own lines block it.
  {
    goal: { clear: 'marks' },
    colorCount: 4,
    opening: 12,
    map: `
      .........
      .........
      .........
      xxxm.mxxx
      xxxm.mxxx
      xxxm.mxxx
      .........
      .........
      .........`,
  },
  // Key: fill the narrow shaft from its far end.
  {
    goal: { clear: 'marks' },
    colorCount: 4,
    opening: 10,
    spawn: 2,
    map: `
      xx.....xx
      x..m.m..x
      x...x...x
      x.......x
      xx.....xx
      xxx.mxxxx
      xxx.m...x
      xxx.mxxxx
      xxx.m...x
      xxx..xxxx`,
  },
  // Stars: six marks that look scattered lie on two lines.
  {
    goal: { clear: 'marks' },
    colorCount: 5,
    opening: 12,
    map: `
      .........
      .m.......
      .......m.
      ...m.....
      .......m.
      .....m...
      .......m.
      .........
      .........`,
  },
  // Fish: the eye and the tail's tips are far apart, with a narrow way between.
  {
    goal: { clear: 'marks' },
    colorCount: 4,
    opening: 10,
    spawn: 2,
    map: `
      xxx..xxxx
      x.....xx.
      ......x.m
      .m.......
      .........
      ......x.m
      x.....xx.
      xxx..xxxx`,
  },
  // Crown: a jewel in each point needs a line of its own.
  {
    goal: { clear: 'marks' },
    colorCount: 4,
    opening: 10,
    map: `
      .xxx.xxx.
      m.x.m.x.m
      .........
      .........
      .........
      .........
      x.......x
      x.......x`,
  },
]
