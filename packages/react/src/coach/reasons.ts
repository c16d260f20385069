import type { Reason, ReviewedMove } from '@lines/coach'

/** The two sides of a costly move. Either is missing if there is nothing certain to say. */
export interface Contrast {
  /** What the played move did wrong, and the coach's move does not. */
  harm?: Reason
  /** What the coach's move does well, and the played move did not. */
  gain?: Reason
}

const GOOD: readonly Reason['type'][] = ['clears', 'builds', 'frees', 'opens']

/** The weightiest thing that a move does well. */
export function goodReason(reasons: readonly Reason[]): Reason | undefined {
  return reasons.find(({ type }) => GOOD.includes(type))
}

/** Why the coach prefers its move. What both moves do alike explains nothing, and is left out. */
export function contrastOf({ reasons, bestReasons }: ReviewedMove): Contrast {
  const beyond = (own: readonly Reason[], other: readonly Reason[]): Reason[] =>
    own.filter(({ type, cells }) => cells.length > sizeOf(other, type))
  return {
    harm: beyond(reasons, bestReasons).find(({ type }) => !GOOD.includes(type)),
    gain: goodReason(beyond(bestReasons, reasons)),
  }
}

function sizeOf(reasons: readonly Reason[], type: Reason['type']): number {
  return reasons.find((reason) => reason.type === type)?.cells.length ?? 0
}
