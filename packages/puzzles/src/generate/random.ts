/** Gives a whole number from 0 to just below `bound`. */
export type Random = (bound: number) => number

/** The same seed always gives the same numbers, and two seeds share no long run of them. */
export function createRandom(seed: string): Random {
  // Two counters that the whole seed has stirred. With one, a million seeds would have twins.
  let [low, high] = [1, 2]
  for (const character of seed) {
    low = mix(low + character.codePointAt(0)!)
    high = mix(high + low) + 1
  }
  return (bound) => {
    low = (low + 0x9e3779b9) | 0
    return Math.floor(((mix(mix(low) ^ high) >>> 0) / 2 ** 32) * bound)
  }
}

/** Spreads each bit of a number over all the others. */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d)
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b)
  return twice ^ (twice >>> 16)
}

/** One of the items, which must not be none. */
export function oneOf<T>(random: Random, items: readonly T[]): T {
  return items[random(items.length)]!
}
