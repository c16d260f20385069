import { isPass, type Move } from '../board/board.js'
import type { Game } from '../game/game.js'
import { bitWriter } from './bits.js'
import { EMPTY_TAIL, extendTail, type Tail } from './checksum.js'

// The latest moves are never remembered, so that a few undos do not waste all that is.
const UNSETTLED_MOVES = 24

/** The first `count` of `moves`, as they were written. */
interface Written {
  moves: readonly Move[]
  count: number
  tail: Tail
}

// A game is saved after every move, and a long one would spend most of its time on old moves.
const lastWritten = new WeakMap<Game['start'], Written>()

/** The moves of a game up to its current turn, as they stand in its word. */
export function writeMoves({ start, moves, position }: Game): Tail {
  const cells = position.board.length
  function extend(tail: Tail, from: number, to: number): Tail {
    const writer = bitWriter()
    // A pass takes the number of a1-a1, which is never a move.
    for (const move of moves.slice(from, to))
      writer.bits(isPass(move) ? 0 : move.from * cells + move.to, moveBits(cells))
    return extendTail(tail, writer.end())
  }

  const known = lastWritten.get(start)
  const { count, tail } =
    known && known.count <= position.turn && beginsWith(moves, known)
      ? known
      : { count: 0, tail: EMPTY_TAIL }
  // Six moves fill a whole number of characters.
  const settled = Math.max(count, position.turn - (position.turn % 6) - UNSETTLED_MOVES)
  const written = { moves, count: settled, tail: extend(tail, count, settled) }
  lastWritten.set(start, written)
  return extend(written.tail, settled, position.turn)
}

/** The bits that hold every pair of cells. */
export function moveBits(cells: number): number {
  return 32 - Math.clz32(cells * cells - 1)
}

function beginsWith(moves: readonly Move[], written: Written): boolean {
  const { moves: earlier, count } = written
  for (let i = 0; i < count; i++) if (moves[i] !== earlier[i]) return false
  return true
}
