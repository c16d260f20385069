import type { Rules } from '@lines/core'

/** The fewest balls that clear. */
export function groupSize({ shape, lineLength }: Pick<Rules, 'shape' | 'lineLength'>): number {
  return shape === 'squares' ? 4 : lineLength
}

/** What a group of so many balls scores. */
export function pointsFor(rules: Rules, balls: number): number {
  const { line, perExtra, perExtraSquared } = rules.points
  const extra = balls - groupSize(rules)
  return line + extra * (perExtra + extra * perExtraSquared)
}
