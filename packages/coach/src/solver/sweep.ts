import type { Board } from './board.js'
import { groupCosts, NEVER, placesOf, type Place } from './places.js'

/** What it takes to clear every ball of one colour, if no other ball is in the way. */
export interface Sweep {
  /** At least how many moves of that colour. */
  readonly moves: number
  /** The cheapest places for all its balls, in order. */
  readonly places: readonly Place[]
  /** At least how many moves any place that is not listed takes. */
  readonly unlisted: number
}

/** The sweep of a colour. It lists places that take up to `spread` moves more than the cheapest, if their forms are few. */
export function sweepOf(board: Board, color: number, spread: number): Sweep {
  const { shape, groupSize } = board.grid
  const count = board.counts[color]!
  if (count < groupSize) return unlisted(count ? NEVER : 0)
  if (isOneForm(board, color)) return listed(placesOf(board, color, count, spread), spread)
  if (shape === 'lines' && count < 3 * groupSize - 2)
    return listed(twoLines(board, color, spread), spread)

  const costs = groupCosts(board, color, count)
  board.work += (count * count) >> 5
  for (let size = 2 * groupSize; size <= count; size++)
    for (let part = groupSize; 2 * part <= size; part++)
      costs[size] = Math.min(costs[size]!, costs[part]! + costs[size - part]!)
  return unlisted(costs[count]!)
}

/** Whether a colour has so few balls that they can only clear together, as one line or rectangle. */
export function isOneForm({ grid, counts }: Board, color: number): boolean {
  if (grid.shape === 'blocks') return false
  return counts[color]! < 2 * grid.groupSize - 1
}

function unlisted(moves: number): Sweep {
  return { moves, places: [], unlisted: moves }
}

function listed(places: readonly Place[], spread: number): Sweep {
  const moves = places[0]?.moves ?? NEVER
  return { moves, places, unlisted: moves + spread + 1 }
}

/** The places for too few balls to make three lines: one long line, two that cross, or one after another. */
function twoLines(board: Board, color: number, spread: number): Place[] {
  const { groupSize } = board.grid
  const count = board.counts[color]!
  const places = count === 2 * groupSize - 1 ? placesOf(board, color, count, spread) : []
  let least = places[0]?.moves ?? NEVER
  const lines: Place[][] = []
  const linesOf = (size: number): Place[] => (lines[size] ??= placesOf(board, color, size, size))

  // Lines that cross share the last ball, so together they are one cell longer.
  for (const shared of [0, 1])
    for (let size = groupSize; 2 * size <= count + shared; size++)
      for (const first of linesOf(size))
        for (const second of linesOf(count + shared - size)) {
          const apart = first.moves + second.moves - shared
          if (apart > least + spread) break
          if (first === second && shared) continue
          board.work++
          let common = 0
          let commonBalls = 0
          for (const cell of second.cells)
            if (first.cells.includes(cell)) {
              common++
              if (board.cells[cell] === color) commonBalls++
            }
          // A ball that stays serves one line only, and a cross's centre must be filled last.
          const moves = apart + commonBalls * (1 + shared)
          if ((shared && common !== 1) || moves > least + spread) continue
          least = Math.min(least, moves)
          const cells = [...new Set([...first.cells, ...second.cells])]
          places.push({ cells, moves, isLoose: commonBalls > 0 })
        }
  return places.filter(({ moves }) => moves <= least + spread).sort((a, b) => a.moves - b.moves)
}
