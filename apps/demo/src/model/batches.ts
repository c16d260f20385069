import type { LinesEntry } from '@lines/react/scoreboard'

// Of 10,000 games, one new game has about 40 others in its batch.
const BATCHES = 256

/** Some results, and a number that changes when one of them comes, goes or is replaced. */
export interface Batch {
  entries: LinesEntry[]
  checksum: number
}

/**
 * Deals results into a fixed number of batches, whatever their order. The checksums tell which
 * batches have changed, in a space that does not grow. A date could not: imports bring old games.
 */
export function batchesOf(entries: readonly LinesEntry[]): Batch[] {
  const batches = Array.from({ length: BATCHES }, (): Batch => ({ entries: [], checksum: 0 }))
  for (const entry of entries) {
    const batch = batches[hash(entry.id) % BATCHES]!
    batch.entries.push(entry)
    batch.checksum = (batch.checksum + hash(`${entry.id} ${entry.score} ${entry.turns}`)) >>> 0
  }
  return batches
}

/** FNV-1a, in 32 bits. */
function hash(text: string): number {
  let sum = 0x811c9dc5
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193)
  return sum >>> 0
}
