import type { Packed } from '../board/packed.js'
import { COLORS, type Board } from './board.js'
import { Focus, type Bound } from './focus.js'
import { perColor } from './places.js'
import { sweepOf } from './sweep.js'

// How much work may go into seeing whether one colour can be finished at once.
const FINISHING_WORK = 300

/**
 * The bound for clearing the board: the sum of each colour's own moves. Strangers add nothing,
 * because the move that takes one out of the way may also put it in its place.
 */
export function clearBoardBound(board: Board): Bound {
  const { cells, counts } = board
  const sweep = perColor(board, (color) => sweepOf(board, color, 0))
  const own = new Focus(board)

  /** The first move of a way to clear a colour in the fewest moves that it could ever take, with no other colour moving. */
  function finish(color: number, work: number): Packed | undefined {
    const { moves, places } = sweep(color)
    let hasRoom = false
    for (const place of places) {
      if (place.cells.some((cell) => cells[cell] && cells[cell] !== color)) continue
      own.allowFilling(color, place)
      hasRoom = true
    }
    if (!hasRoom) return undefined
    for (const move of own.takeMoves()) {
      if (board.work > work) break
      const cleared = board.make(move)
      const works =
        !counts[color] || (sweep(color).moves < moves && finish(color, work) !== undefined)
      board.unmake(move, color, cleared)
      if (works) return move
    }
    return undefined
  }

  return {
    isMet: () => counts.every((count) => !count),
    least() {
      let moves = 0
      for (let color = 1; color < COLORS; color++) if (counts[color]) moves += sweep(color).moves
      return moves
    },
    aim(focus, left, least) {
      // Any solution spends as many moves on such a colour, and the rest of it still works with that colour gone.
      for (let color = 1; color < COLORS; color++) {
        const move = counts[color] ? finish(color, board.work + FINISHING_WORK) : undefined
        if (move !== undefined) return focus.allowOnly(move)
      }
      if (least < left) focus.allowAll()
      for (let color = 1; color < COLORS; color++) {
        if (!counts[color]) continue
        const { places } = sweep(color)
        if (!places.length) focus.allowColor(color)
        for (const place of places) focus.allowFilling(color, place)
      }
    },
  }
}
