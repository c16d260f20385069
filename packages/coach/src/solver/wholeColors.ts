import { COLORS, type Board } from './board.js'
import { clearColorBound } from './clearColor.js'
import type { Bound } from './focus.js'

/** Sharpens a score's bound with that for clearing each colour that has no ball to spare. */
export function withWholeColors(board: Board, needed: number, score: Bound): Bound {
  const { counts, grid } = board
  // The most that each number of balls could earn, in groups of any size.
  const most = Array<number>(Math.max(...counts) + 1).fill(0)
  for (let balls = 0; balls < most.length; balls++)
    for (let size = grid.groupSize; size <= balls; size++)
      most[balls] = Math.max(most[balls]!, most[balls - size]! + board.pointsFor(size))
  const spare = counts.reduce((sum, count) => sum + most[count]!, -needed)

  const wholes: { color: number; bound: Bound }[] = []
  for (let color = 1; color < COLORS; color++) {
    const count = counts[color]!
    if (count >= grid.groupSize && most[count]! - most[count - 1]! > spare)
      wholes.push({ color, bound: clearColorBound(board, color) })
  }

  let sharpest = score
  return {
    isMet: () => score.isMet(),
    least(left) {
      let least = score.least(left)
      sharpest = score
      for (const { color, bound } of wholes) {
        const moves = least <= left && counts[color] ? bound.least(left) : 0
        if (moves <= least) continue
        least = moves
        sharpest = bound
      }
      return least
    },
    aim: (focus, left, least) => sharpest.aim(focus, left, least),
  }
}
