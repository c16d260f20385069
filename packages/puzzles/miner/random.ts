import { createHash } from 'node:crypto'

/** Gives a whole number from 0 to just below `bound`. */
export type Random = (bound: number) => number

const MODULUS = 2 ** 31 - 1

/** A Lehmer generator: the same seed always gives the same numbers. */
export function createRandom(seed: string): Random {
  let state = 1 + createHash('sha256').update(seed).digest().readUIntBE(0, 3)
  return (bound) => {
    state = (state * 48_271) % MODULUS
    return Math.floor((state / MODULUS) * bound)
  }
}

/** One of the items, which must not be none. */
export function oneOf<T>(random: Random, items: readonly T[]): T {
  return items[random(items.length)]!
}
