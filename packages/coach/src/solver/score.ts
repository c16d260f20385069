import { COLORS, type Board } from './board.js'
import type { Bound } from './focus.js'
import { groupCosts, NEVER, perColor, placesOf, type Place } from './places.js'

/**
 * The bound for earning `needed` points: the moves, shared among the colours, that could earn them.
 * The first group must also have its strangers moved out, as nothing clears before it.
 */
export function scoreBound(board: Board, needed: number): Bound {
  const { cells, counts, grid } = board
  const { groupSize, shape } = grid
  const gains = perColor(board, (color) => gainsOf(board, color))
  const windows = perColor(board, (color) => placesOf(board, color, groupSize, groupSize))
  const best = new Float64Array(grid.size + 1)

  /** The fewest moves of the colours but `without` that could earn some points. */
  function movesFor(points: number, most: number, without: number): number {
    if (points <= 0) return 0
    most = Math.min(most, grid.size)
    best.fill(0, 0, most + 1)
    let all = 0
    for (let color = 1; color < COLORS; color++) {
      if (color === without || counts[color]! < groupSize) continue
      const gain = gains(color)
      all += gain.at(-1)!
      board.work += 1 + ((most * gain.length) >> 5)
      for (let moves = most; moves > 0; moves--)
        for (let own = Math.min(moves, gain.length - 1); own > 0; own--)
          best[moves] = Math.max(best[moves]!, best[moves - own]! + gain[own]!)
    }
    for (let moves = 1; moves <= most; moves++) if (best[moves]! >= points) return moves
    return all < points ? NEVER : most + 1
  }

  function costOf(place: Place, color: number): number {
    let moves = place.moves
    for (const cell of place.cells) if (cells[cell] && cells[cell] !== color) moves++
    return moves
  }

  function firstGroup(left: number): number {
    let least = left + 1
    for (let color = 1; color < COLORS; color++)
      if (counts[color]! >= groupSize)
        for (const place of windows(color)) {
          if (place.moves >= least) break
          least = Math.min(least, costOf(place, color))
        }
    return least
  }

  return {
    isMet: () => board.points >= needed,
    least(left) {
      const moves = movesFor(needed - board.points, left, 0)
      return moves > left || shape === 'blocks' ? moves : Math.max(moves, firstGroup(left))
    },
    aim(focus, left, least) {
      if (least < left) focus.allowAll()
      const points = needed - board.points
      const mustFill = movesFor(points, left, 0) === left
      for (let color = 1; color < COLORS; color++) {
        if (counts[color]! < groupSize) continue
        // The most moves of this colour that leave enough for the others.
        const gain = gains(color)
        let own = left
        while (
          own &&
          own + movesFor(points - (gain[own] ?? gain.at(-1)!), left - own, color) > left
        )
          own--
        if (own && shape === 'blocks') focus.allowColor(color)
        // With balls for more than one window, a ball may leave a window that it also helps to fill.
        if (own && counts[color]! > groupSize) focus.allowFillers(color)
        for (const place of windows(color)) {
          if (place.moves > own) break
          if (!mustFill && costOf(place, color) > left) continue
          focus.allowFilling(color, place)
          if (mustFill) continue
          for (const cell of place.cells)
            if (cells[cell] && cells[cell] !== color) focus.allowBall(cell)
        }
      }
    },
  }
}

/** For each number of moves of a colour, the most points that they could earn. More moves earn no more than the last entry. */
function gainsOf(board: Board, color: number): number[] {
  const count = board.counts[color]!
  const costs = groupCosts(board, color, count)
  // The most points from each number of balls, for each number of moves.
  const rows: number[][] = []
  for (let balls = 0; balls <= count; balls++) {
    const row = balls ? rows[balls - 1]!.slice() : Array<number>(count + 1).fill(0)
    for (let size = board.grid.groupSize; size <= balls; size++) {
      const cost = costs[size]!
      const points = board.pointsFor(size)
      for (let moves = cost; moves <= count; moves++)
        row[moves] = Math.max(row[moves]!, rows[balls - size]![moves - cost]! + points)
    }
    rows.push(row)
  }
  board.work += count + ((count ** 3) >> 7)
  const gains = rows[count]!
  return gains.slice(0, gains.indexOf(gains[count]!) + 1)
}
