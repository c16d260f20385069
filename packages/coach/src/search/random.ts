/** Draws a whole number below a bound. */
export type Random = (bound: number) => number

/** A repeatable stream, made from any list of whole numbers. It has nothing to do with a game's chance. */
export function randomFrom(numbers: Iterable<number>): Random {
  let state = 0
  const next = (): number => {
    state = (state + 0x9e3779b9) | 0
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b)
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
    return (bits ^ (bits >>> 16)) >>> 0
  }
  for (const number of numbers) state = next() ^ number
  return (bound) => Math.floor((next() / 2 ** 32) * bound)
}

/** Shuffles a list in place. */
export function shuffle<T>(list: T[], random: Random): T[] {
  for (let last = list.length - 1; last > 0; last--) {
    const other = random(last + 1)
    ;[list[last], list[other]] = [list[other]!, list[last]!]
  }
  return list
}
