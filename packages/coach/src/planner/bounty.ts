// Which of the goal's marks or stones a group would take.
import { STONE, type Grid } from '@lines/core/kernel'
import type { Board } from '../board/state.js'

/**
 * Writes, for each cell, a bit for every mark or stone that goes when a ball clears there. Stones
 * count only if they are wanted. It returns how many there are. Beyond 32 they share bits, which
 * only makes a plan look poorer.
 */
export function findBounties(
  { size, beside }: Grid,
  { cells, marks }: Board,
  areStonesWanted: boolean,
  bounties: Int32Array,
): number {
  if (!marks.length && !areStonesWanted) return 0
  let count = 0
  bounties.fill(0, 0, size)
  for (const mark of marks) bounties[mark] = 1 << count++
  for (let cell = 0; areStonesWanted && cell < size; cell++) {
    if (cells[cell] !== STONE) continue
    for (let side = 0; side < 4; side++) bounties[beside[cell * 8 + side]!]! |= 1 << count
    count++
  }
  return count
}

/** How many marks or stones a group on the first `size` of some cells would take. */
export function bountyOf(bounties: Int32Array, cells: ArrayLike<number>, size: number): number {
  let bits = 0
  for (let i = 0; i < size; i++) bits |= bounties[cells[i]!]!
  let count = 0
  for (; bits; bits &= bits - 1) count++
  return count
}
