import { COLORS, type Board } from './board.js'
import type { Bound } from './focus.js'
import { groupCosts, perColor, type Place } from './places.js'
import { sweepOf } from './sweep.js'

// How many moves dearer than the cheapest a place may be, and still have its strangers counted.
const SPREAD = 2

/** The bound for clearing one colour: its own moves into a place, and those that get the strangers out. */
export function clearColorBound(board: Board, target: number): Bound {
  const { cells, counts, grid } = board
  const sweep = perColor(board, (color) => sweepOf(board, color, SPREAD))
  const firstGroup = perColor(board, (color) => groupCosts(board, color, grid.groupSize).at(-1)!)
  const strangers = new Int32Array(COLORS)

  /** Whether clearing a group of a colour could cost no more than `moves`. */
  const clearsIn = (color: number, moves: number): boolean =>
    counts[color]! >= grid.groupSize && firstGroup(color) <= moves

  /** The moves that a place takes. A colour's strangers leave one by one, or else in a group. */
  function costOf(place: Place): number {
    let moves = place.moves
    for (const cell of place.cells) strangers[cells[cell]!] = 0
    for (const cell of place.cells) {
      const color = cells[cell]!
      if (!color || color === target) continue
      const before = strangers[color]!++
      if (!before || !clearsIn(color, before)) moves++
    }
    return moves
  }

  return {
    isMet: () => !counts[target],
    least(left) {
      const { places, unlisted } = sweep(target)
      let least = unlisted
      for (const place of places) {
        if (place.moves >= least) break
        if (place.moves > left) return place.moves
        board.work++
        least = Math.min(least, costOf(place))
      }
      return least
    },
    aim(focus, left, least) {
      const { moves, places, unlisted } = sweep(target)
      if (least < left || (unlisted <= left && moves < left)) focus.allowAll()
      if (unlisted <= left) focus.allowColor(target)
      for (const place of places) {
        if (place.moves > left) break
        if (costOf(place) > left) continue
        focus.allowFilling(target, place)
        for (const cell of place.cells) {
          const color = cells[cell]!
          if (!color || color === target) continue
          focus.allowBall(cell)
          if (clearsIn(color, strangers[color]!)) focus.allowColor(color)
        }
      }
    },
  }
}
