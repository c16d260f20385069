import type { Design } from '../stage.js'

/** The first chapter, which has no pieces. */
export const points: readonly Design[] = [
  // First Line: a small board on which a line is nearly made.
  { goal: { score: 15 }, colorCount: 4, opening: 11, width: 7, height: 7 },
  // Meadow: room enough to grow several lines at once.
  { goal: { score: 25 }, colorCount: 5, opening: 14, width: 9, height: 9 },
  // Tower: a row takes the whole width and cuts the board in two, so build upwards.
  { goal: { score: 20 }, colorCount: 4, opening: 9, width: 5, height: 10 },
  // Crowd: the balls are all there, but the paths are not.
  { goal: { score: 35 }, colorCount: 4, opening: 30, width: 8, height: 8 },
  // Pocket: lines of four on a tiny board.
  { goal: { score: 24 }, colorCount: 4, opening: 7, width: 6, height: 5, lineLength: 4 },
  // Long Lines: each ball past the fifth pays ten, so fill a line's middle last.
  {
    goal: { score: 40 },
    colorCount: 3,
    opening: 10,
    width: 9,
    height: 8,
    points: { perExtra: 10 },
  },
  // Downpour: five balls land at a time, and only a clear holds them off.
  { goal: { score: 40 }, colorCount: 4, opening: 6, width: 9, height: 10, spawn: 5 },
  // Weeds: only green counts, and a green that is left over must wait for four more.
  { goal: { clear: 'green' }, colorCount: 4, opening: 28, width: 7, height: 8, spawn: 1 },
  // Rainbow: seven colours, so count which of them has five before you start a line.
  { goal: { score: 25 }, colorCount: 7, opening: 22, width: 8, height: 9, spawn: 2 },
  // Squeeze: a long game on a small board, where room matters more than speed.
  { goal: { score: 30 }, colorCount: 4, opening: 8, width: 6, height: 7 },
]
