import type { Reason } from '@lines/coach'

const GOOD: readonly Reason['type'][] = ['clears', 'builds', 'frees', 'opens']

/** The weightiest thing that a move does well. */
export function goodReason(reasons: readonly Reason[]): Reason | undefined {
  return reasons.find(({ type }) => GOOD.includes(type))
}
