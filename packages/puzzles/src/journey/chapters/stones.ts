import type { Design } from '../stage.js'

/** The chapter of stones, `s`. */
export const stones: readonly Design[] = [
  // Pebbles: a line beside the stones breaks them.
  {
    goal: { clear: 'stones' },
    colorCount: 4,
    opening: 14,
    map: `
      ........
      ........
      ..ss....
      ........
      ........
      ....ss..
      ........
      ........`,
  },
  // Teeth: a line between the jaws breaks both at once, but the mouth is hard to reach.
  {
    goal: { clear: 'stones' },
    colorCount: 4,
    opening: 12,
    map: `
      x...x...x
      .........
      .s.s.s.s.
      .........
      ..s.s.s..
      .........
      x.......x
      xx.....xx`,
  },
  // Dam: the two sides share no balls until it is breached.
  {
    goal: { clear: 'stones' },
    colorCount: 4,
    opening: 12,
    map: `
      .........
      .........
      .........
      .........
      sssssssss
      .........
      .........
      .........
      .........`,
  },
  // Nut: the kernel is out of reach until the shell is cracked.
  {
    goal: { clear: 'stones' },
    colorCount: 4,
    opening: 10,
    map: `
      xx.....xx
      x.......x
      .........
      ...sss...
      ...sss...
      ...sss...
      .........
      x.......x
      xx.....xx`,
  },
  // Stairs: a diagonal line climbs beside several steps.
  {
    goal: { clear: 'stones' },
    colorCount: 4,
    opening: 12,
    map: `
      .......xx
      .......sx
      ......s..
      .....s...
      ....s....
      ...s.....
      ..s......
      xs.......
      xx.......`,
  },
  // Mine: there is little room for the goal, so dig for more.
  {
    goal: { score: 35 },
    colorCount: 4,
    opening: 8,
    map: `
      xx.....xx
      x.......x
      .........
      .........
      .........
      s.......s
      sssssssss
      sssssssss
      xsssssssx`,
  },
  // Pyramid: take it down by its slopes, or layer by layer.
  {
    goal: { clear: 'stones' },
    colorCount: 4,
    opening: 10,
    map: `
      .........
      .........
      .........
      .........
      ....s....
      ...sss...
      ..sssss..
      x.......x`,
  },
  // Mushroom: its spots stand apart, so look for lines that touch several.
  {
    goal: { clear: 'stones' },
    colorCount: 4,
    opening: 10,
    map: `
      xx.....xx
      x...s...x
      ..s...s..
      .........
      .s..s..s.
      .........
      xxx...xxx
      xxx...xxx
      xx.....xx`,
  },
  // Treasure: break into the chest to reach the marks inside.
  {
    goal: { clear: 'marks' },
    colorCount: 4,
    opening: 10,
    map: `
      xx.....xx
      x.......x
      .........
      .........
      .........
      .sssssss.
      .s.mmm.s.
      .sssssss.
      .........`,
  },
  // Castle: once the gate is broken, one line through it takes marks on both sides.
  {
    goal: { clear: 'marks' },
    colorCount: 4,
    opening: 12,
    map: `
      .x.x.x.x.
      .........
      .m.....m.
      ....m....
      ....m....
      xxxsssxxx
      ....m....
      .........
      .........
      .........`,
  },
]
