import type { Reason } from '@lines/coach'

const GOOD: readonly Reason['type'][] = ['clears', 'builds', 'frees', 'opens']

/** What a clear does to marks and stones. It is said after the clear itself. */
export function piecesTaken(reasons: readonly Reason[]): Reason[] {
  return reasons.filter(({ type }) => type === 'takesMarks' || type === 'breaksStones')
}

/** The weightiest thing that a move does well. */
export function goodReason(reasons: readonly Reason[]): Reason | undefined {
  return reasons.find(({ type }) => GOOD.includes(type))
}
