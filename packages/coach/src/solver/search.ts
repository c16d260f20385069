import { fromOf, type Packed } from '../board/packed.js'
import type { Board } from './board.js'
import { Focus, type Bound } from './focus.js'
import { NEVER } from './places.js'
import { Table } from './table.js'

/** A shortest solution, or why none was found. */
export type Answer = Packed[] | 'unsolvable' | 'too-hard'

/** A search recurses once for each move, so this keeps it well within any stack. */
export const MOST_MOVES = 500

// After this many depths have failed, and with as many to go, it may be that no depth would do.
const DOUBT = 3

/** Searches ever deeper, up to `limit` moves, until the board's work passes `work`. */
export function deepen(board: Board, bound: Bound, limit: number, work: number): Answer {
  const focus = new Focus(board)
  // The most moves that are known to be too few, for each board that was searched.
  const refuted = new Table()
  const solution: Packed[] = []

  function reaches(left: number): boolean {
    if (bound.isMet()) return true
    if (!left) return false
    const least = bound.least(left)
    if (least > left) return false
    const low = board.key(board.lows)
    const high = board.key(board.highs)
    if (refuted.get(low, high) >= left) return false
    refuted.set(low, high, left)

    bound.aim(focus, left, least)
    for (const move of focus.takeMoves()) {
      if (board.work > work) return false
      const color = board.cells[fromOf(move)]!
      const cleared = board.make(move)
      const isSolved = reaches(left - 1)
      board.unmake(move, color, cleared)
      if (isSolved) {
        solution.unshift(move)
        return true
      }
    }
    return false
  }

  const first = bound.least(Math.min(limit, MOST_MOVES))
  if (first >= NEVER) return 'unsolvable'
  for (let depth = first; depth <= limit; depth++) {
    if (depth > MOST_MOVES) return 'too-hard'
    if (reaches(depth)) return solution
    if (board.work > work) return 'too-hard'
    const isInDoubt = depth >= first + DOUBT && limit >= depth + DOUBT
    if (isInDoubt && isHopeless(board, bound, Math.min(work, 1.25 * board.work)))
      return 'unsolvable'
  }
  return 'unsolvable'
}

/** Whether every board that can ever be reached was visited within `work`, and none meets the goal. */
function isHopeless(board: Board, bound: Bound, work: number): boolean {
  const focus = new Focus(board)
  const seen = new Table()
  const start = { cells: board.cells.slice(), points: board.points }
  const waiting = [start]
  let isMet = false
  while (waiting.length && !isMet && board.work <= work) {
    const { cells, points } = waiting.pop()!
    board.load(cells, points)
    focus.allowAll()
    for (const move of focus.takeMoves()) {
      const cleared = board.make(move)
      const low = board.key(board.lows)
      const high = board.key(board.highs)
      isMet ||= bound.isMet()
      if (!isMet && board.work <= work && !seen.get(low, high)) {
        seen.set(low, high, 1)
        board.work += board.grid.size >> 2
        if (bound.least(1) < NEVER)
          waiting.push({ cells: board.cells.slice(), points: board.points })
      }
      board.unmake(move, cells[fromOf(move)]!, cleared)
    }
  }
  board.load(start.cells, start.points)
  return !isMet && board.work <= work
}
