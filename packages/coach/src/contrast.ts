import type { Reason } from './explain.js'

/** Why the coach prefers its move. Either side is absent if there is nothing certain to say. */
export interface Contrast {
  /** The weightiest thing that the played move did wrong, and the coach's move does not. */
  readonly harm?: Reason
  /** The weightiest thing that the coach's move does well, and the played move did not. */
  readonly gain?: Reason
}

const GOOD: readonly Reason['type'][] = [
  'clears',
  'takesMarks',
  'breaksStones',
  'builds',
  'frees',
  'opens',
]

/** Whether a reason speaks for its move. */
export const isGood = ({ type }: Reason): boolean => GOOD.includes(type)

/** Compares the reasons of a played move with the coach's. What both do alike explains nothing. */
export function contrastOf(played: readonly Reason[], best: readonly Reason[]): Contrast {
  const harm = beyond(played, best).find((reason) => !isGood(reason))
  const gain = beyond(best, played).find(isGood)
  return { ...(harm && { harm }), ...(gain && { gain }) }
}

/** The reasons of one move that the other lacks, or has for less. */
function beyond(own: readonly Reason[], others: readonly Reason[]): Reason[] {
  return own.filter(
    (reason) =>
      !others.some((other) => other.type === reason.type && sizeOf(other) >= sizeOf(reason)),
  )
}

/** A blocker costs a move, as a missing ball does, and may not get out. */
function sizeOf({ cells, blocker }: Reason): number {
  return cells.length - (blocker === undefined ? 0 : 1.5)
}
