import { COLORS, type Board } from './board.js'
import type { Bound } from './focus.js'
import { perColor } from './places.js'
import { sweepOf } from './sweep.js'

/**
 * The bound for clearing the board: the sum of each colour's own moves. Strangers add nothing,
 * because the move that takes one out of the way may also put it in its place.
 */
export function clearBoardBound(board: Board): Bound {
  const sweep = perColor(board, (color) => sweepOf(board, color, 0))
  return {
    isMet: () => board.counts.every((count) => !count),
    least() {
      let moves = 0
      for (let color = 1; color < COLORS; color++)
        if (board.counts[color]) moves += sweep(color).moves
      return moves
    },
    aim(focus, left, least) {
      if (least < left) focus.allowAll()
      for (let color = 1; color < COLORS; color++) {
        if (!board.counts[color]) continue
        const { places } = sweep(color)
        if (!places.length) focus.allowColor(color)
        for (const place of places) focus.allowFilling(color, place)
      }
    },
  }
}
