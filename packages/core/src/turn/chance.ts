// Record format 1 depends on every constant here. docs/rules.md describes the order of draws.

/** Two streams of chance. Colours have their own, so that moves cannot change their order. */
export interface Chance {
  /** The state of the stream that deals colours. */
  colorStream: number
  /** The state of the stream that chooses cells. */
  cellStream: number
}

const STEP = 0x9e3779b9

/** Where the streams start for a seed. */
export function seedChance(seed: string): Chance {
  let colorStream = 1
  let cellStream = 2
  for (let i = 0; i < seed.length; i++) {
    colorStream = scramble(colorStream + STEP + seed.charCodeAt(i))
    cellStream = scramble(cellStream + colorStream)
  }
  return { colorStream, cellStream }
}

/** Advances the colour stream, and returns a whole number below `count`. */
export function drawColor(chance: Chance, count: number): number {
  return below((chance.colorStream = (chance.colorStream + STEP) | 0), count)
}

/** Advances the cell stream, and returns a whole number below `count`. */
export function drawCell(chance: Chance, count: number): number {
  return below((chance.cellStream = (chance.cellStream + STEP) | 0), count)
}

/** A seed for a game that was given none. */
export function randomSeed(): string {
  return Math.floor(Math.random() * 36 ** 9).toString(36)
}

// The product stays under 2^53, so every JavaScript engine computes it exactly.
function below(state: number, count: number): number {
  return (((scramble(state) >>> 0) * count) / 2 ** 32) | 0
}

/** The 32-bit finaliser of MurmurHash3: each bit in flips about half of the bits out. */
function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
  return bits ^ (bits >>> 16)
}
