import { BENDS, LANES, logDanger, sums } from '../src/learned/value.js'
import { SLOTS, TABLES } from '../src/learned/slots.js'
import type { Random } from '../src/search/random.js'
import type { Learner } from './learner.js'

const CAPACITY = 40_000
// More than any board up to 10×10 can have.
const MOST_SLOTS = 700

// Besides windows and patches, the guide learns the tables up to here, which no quiet move changes.
const GUIDE_SLOTS = TABLES.pair

/** The boards in one step of learning. */
export const BATCH = 512

/** The latest boards that play has reached, each with the danger that followed it. */
export class Memory {
  /** How many boards were ever stored. */
  count = 0
  /** 1 for each slot that a board has had. */
  readonly met = new Uint8Array(SLOTS)
  readonly targets = new Float32Array(CAPACITY)
  private readonly slots = new Uint16Array(CAPACITY * MOST_SLOTS)
  private readonly lengths = new Uint16Array(CAPACITY)

  /** Stores a board over the oldest, and returns its index. */
  store(slots: Uint16Array): number {
    const index = this.count++ % CAPACITY
    this.slots.set(slots, index * MOST_SLOTS)
    for (const slot of slots) this.met[slot] = 1
    this.lengths[index] = slots.length
    return index
  }

  /** Adds to the gradients for a batch: the value learns the targets, and the guide learns the value. */
  teach(value: Learner, guide: Learner, random: Random): void {
    const { slots } = this
    const slopes = new Float64Array(LANES)
    for (let drawn = 0; drawn < BATCH; drawn++) {
      const index = random(Math.min(this.count, CAPACITY))
      const start = index * MOST_SLOTS
      const end = start + this.lengths[index]!
      const predicted = logDanger(value.weights, slots, start, end)
      // A relative error, so that calm boards count as much as crowded ones.
      const error = Math.min(3, this.targets[index]! * Math.exp(-predicted) - 1) / BATCH
      slopes[0] = error
      for (let lane = 1; lane < LANES; lane++)
        slopes[lane] = (error * BENDS[lane]! * sums[lane]!) / Math.sqrt(1 + sums[lane]! ** 2)
      addSlopes(value.gradient, slots, start, end, slopes)

      let miss = predicted
      for (let i = start; i < end; i++) miss -= guide.weights[slots[i]!]!
      for (let i = start; i < end; i++)
        if (slots[i]! < GUIDE_SLOTS) guide.gradient[slots[i]!]! += miss / BATCH
    }
  }
}

function addSlopes(
  gradient: Float32Array,
  slots: Uint16Array,
  start: number,
  end: number,
  slopes: Float64Array,
): void {
  const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = slopes
  for (let i = start; i < end; i++) {
    const at = slots[i]! << 3
    gradient[at]! += a
    gradient[at + 1]! += b
    gradient[at + 2]! += c
    gradient[at + 3]! += d
    gradient[at + 4]! += e
    gradient[at + 5]! += f
    gradient[at + 6]! += g
    gradient[at + 7]! += h
  }
}
