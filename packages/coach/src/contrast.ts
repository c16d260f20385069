import type { Reason } from './explain.js'

/** Why the coach prefers its move. Either side is absent if there is nothing certain to say. */
export interface Contrast {
  /** The weightiest thing that the played move did wrong, and the coach's move does not. */
  readonly harm?: Reason
  /** The weightiest thing that the coach's move does well, and the played move did not. */
  readonly gain?: Reason
}

const GOOD: readonly Reason['type'][] = ['clears', 'builds', 'frees', 'opens']

/** Compares the reasons of a played move with the coach's. What both do alike explains nothing. */
export function contrastOf(played: readonly Reason[], best: readonly Reason[]): Contrast {
  const harm = beyond(played, best).find(({ type }) => !GOOD.includes(type))
  const gain = beyond(best, played).find(({ type }) => GOOD.includes(type))
  return { ...(harm && { harm }), ...(gain && { gain }) }
}

/** The reasons of one move that the other lacks, or has for fewer balls or cells. */
function beyond(own: readonly Reason[], others: readonly Reason[]): Reason[] {
  return own.filter(
    ({ type, cells }) =>
      !others.some((other) => other.type === type && other.cells.length >= cells.length),
  )
}
