import { Blockers } from './blockers.js'
import { COLORS, type Board } from './board.js'
import type { Bound } from './focus.js'
import { groupCosts, perColor, type Place } from './places.js'
import { isOneForm, sweepOf } from './sweep.js'

// How many moves dearer than the cheapest a place may be, and still be looked at closely.
const SPREAD = 4
const SPREAD_OF_PAIRS = 2

/** The bound for clearing one colour: its own moves into a place, and those that get others out of the way. */
export function clearColorBound(board: Board, target: number): Bound {
  const { cells, counts, grid } = board
  const sweep = perColor(board, (color) =>
    sweepOf(board, color, isOneForm(board, color) ? SPREAD : SPREAD_OF_PAIRS),
  )
  const firstGroup = perColor(board, (color) => groupCosts(board, color, grid.groupSize).at(-1)!)
  const strangers = new Int32Array(COLORS)
  const blockers = new Blockers(board)

  /** Whether clearing a group of a colour could cost no more than `moves`. */
  const clearsIn = (color: number, moves: number): boolean =>
    moves > 0 && counts[color]! >= grid.groupSize && firstGroup(color) <= moves

  /** The moves that fill a place. A colour's strangers leave one by one, or else in a group. */
  function fillingCost(place: Place): number {
    let moves = place.moves
    for (let color = 1; color < COLORS; color++) strangers[color] = 0
    for (const cell of place.cells) {
      const color = cells[cell]!
      if (color && color !== target && !clearsIn(color, strangers[color]!++)) moves++
    }
    return moves
  }

  /** The further moves that open the way to a place, straight after `fillingCost`, if only `spare` can be had. */
  function openingCost(place: Place, spare: number): number {
    // The first of two lines would open ways of its own.
    if (!isOneForm(board, target)) return 0
    let vanishing = 0
    for (let color = 1; color < COLORS; color++)
      if (color !== target && clearsIn(color, strangers[color]! + spare)) vanishing |= 1 << color
    return blockers.count(target, place, vanishing, spare)
  }

  return {
    isMet: () => !counts[target],
    least(left) {
      const { moves, places, unlisted } = sweep(target)
      if (moves > left) return moves
      let least = Math.min(unlisted, left + 1)
      for (const place of places) {
        if (place.moves >= least) break
        board.work++
        const filling = fillingCost(place)
        if (filling < least) least = Math.min(least, filling + openingCost(place, left - filling))
      }
      return least
    },
    aim(focus, left, least) {
      const { moves, places, unlisted } = sweep(target)
      if (least < left || (unlisted <= left && moves < left)) focus.allowAll()
      if (unlisted <= left) focus.allowColor(target)
      for (const place of places) {
        if (place.moves > left) break
        const spare = left - fillingCost(place)
        if (spare < 0) continue
        const opening = openingCost(place, spare)
        if (opening > spare) continue
        focus.allowFilling(target, place)
        if (opening && least === left) for (const cell of blockers.cells()) focus.allowBall(cell)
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
