/** Each slot has this many weights, one for each of the sums that make up a value. */
export const LANES = 8

/** A trained player. */
export interface Weights {
  /** `LANES` weights for each slot. */
  readonly value: Float32Array
  /** One for each slot: a rough copy of the value, for guessing at every move. */
  readonly guide: Float32Array
}

/** The sums of the lanes for the slots that were last valued. */
export const sums = new Float64Array(LANES)

/** How much each bent lane counts, and in which direction. */
export const BENDS = Float64Array.of(0, 0.3, -0.3, 0.3, -0.3, 0.3, -0.3, 0.3)

/**
 * The logarithm of the danger of some slots. Lane 0 is a plain sum. The others are each bent by
 * √(1 + x²) first, which lets one feature change what another is worth.
 */
export function logDanger(
  value: Float32Array,
  slots: Uint16Array,
  start: number,
  end: number,
): number {
  // Plain variables stay in registers, which makes this loop twice as fast as one over `sums`.
  let a = 0,
    b = 0,
    c = 0,
    d = 0,
    e = 0,
    f = 0,
    g = 0,
    h = 0
  for (let i = start; i < end; i++) {
    const at = slots[i]! << 3
    a += value[at]!
    b += value[at + 1]!
    c += value[at + 2]!
    d += value[at + 3]!
    e += value[at + 4]!
    f += value[at + 5]!
    g += value[at + 6]!
    h += value[at + 7]!
  }
  sums[1] = b
  sums[2] = c
  sums[3] = d
  sums[4] = e
  sums[5] = f
  sums[6] = g
  sums[7] = h
  for (let lane = 1; lane < LANES; lane++)
    a += BENDS[lane]! * Math.sqrt(1 + sums[lane]! * sums[lane]!)
  return a
}
