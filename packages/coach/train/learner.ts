import { colorsOf, PATTERNS, patterns, PLACES } from '../src/learned/patterns.js'
import { TABLES } from '../src/learned/slots.js'

/** Adam over a list of numbers. */
class Adam {
  readonly gradient: Float32Array
  private readonly mean: Float32Array
  private readonly spread: Float32Array

  constructor(length: number) {
    this.gradient = new Float32Array(length)
    this.mean = new Float32Array(length)
    this.spread = new Float32Array(length).fill(1e-4)
  }

  /** Uses up the gradient at `i`, and returns the step to take there at a rate of 1. */
  step(i: number): number {
    // The tiny addend keeps unused weights out of the denormal numbers, which are very slow.
    const slope = this.gradient[i]! + 1e-12
    this.gradient[i] = 0
    const mean = (this.mean[i] = 0.9 * this.mean[i]! + 0.1 * slope)
    const spread = (this.spread[i] = 0.995 * this.spread[i]! + 0.005 * slope * slope)
    return mean / (Math.sqrt(spread) + 1e-3)
  }
}

/**
 * Learns weights with `lanes` numbers a slot. Windows of one pattern, mirrored or in any place,
 * also move together, so that a rare one learns from its kin.
 */
export class Learner {
  readonly weights: Float32Array
  /** A slow average of `weights`, which plays better than they do. */
  readonly average: Float32Array
  /** Add here the direction in which each weight should move. */
  readonly gradient: Float32Array
  private readonly own: Adam
  private readonly kin: Adam
  private readonly shared: Float32Array
  private readonly kinSteps: Float32Array
  private readonly kinOf: Int32Array

  constructor(start: Float32Array, lanes: number) {
    this.weights = start.slice()
    this.average = start.slice()
    this.own = new Adam(start.length)
    this.gradient = this.own.gradient
    this.kin = new Adam(PATTERNS * lanes)
    this.shared = new Float32Array(PATTERNS * lanes)
    this.kinSteps = new Float32Array(PATTERNS * lanes)

    const { examples, patternOf } = patterns()
    const mirrored = examples.map(
      (code) =>
        patternOf[colorsOf(code).reduce((sum, color, i) => sum + color * PLACES[4 - i]!, 0)]!,
    )
    this.kinOf = Int32Array.from({ length: TABLES.patch * lanes }, (_, i) => {
      const pattern = Math.floor(i / lanes) % PATTERNS
      return Math.min(pattern, mirrored[pattern]!) * lanes + (i % lanes)
    })
    const members = new Float32Array(this.shared.length)
    for (const kin of this.kinOf) members[kin]!++
    this.kinOf.forEach((kin, i) => (this.shared[kin]! += start[i]! / members[kin]!))
  }

  /** Moves the weights by the gradient, and empties it. */
  step(rate: number): void {
    const { weights, average, gradient, own, kin, shared, kinSteps, kinOf } = this
    for (let i = 0; i < kinOf.length; i++) kin.gradient[kinOf[i]!]! += gradient[i]!
    for (let i = 0; i < shared.length; i++) shared[i]! += kinSteps[i] = rate * kin.step(i)
    for (let i = 0; i < weights.length; i++) {
      if (i >= kinOf.length) weights[i]! += rate * own.step(i)
      // A window strays from its kin slowly, and is always drawn back to them.
      else
        weights[i]! +=
          kinSteps[kinOf[i]!]! +
          rate * (0.5 * own.step(i) + 0.3 * (shared[kinOf[i]!]! - weights[i]!))
      average[i]! += 0.002 * (weights[i]! - average[i]!)
    }
  }
}
