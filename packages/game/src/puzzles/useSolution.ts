import type { Move, Position } from '@lines/core'
import { useEffect, useState } from 'react'
import { useCoach } from '../shell/coach.js'

/** A puzzle's solution: the `known` one, or else the solver's, once it has answered. */
export function useSolution(
  start: Position,
  known: readonly Move[] | undefined,
): { solution?: readonly Move[]; isUnsolvable?: boolean } {
  const coach = useCoach()
  const [found, setFound] = useState<ReturnType<typeof useSolution>>({})
  useEffect(() => {
    if (known) return undefined
    const question = new AbortController()
    void coach.solve(start, { signal: question.signal }).then((answer) => {
      if (answer?.ok) setFound({ solution: answer.moves })
      else if (answer) setFound({ isUnsolvable: answer.code === 'unsolvable' })
    })
    return () => question.abort()
  }, [coach, start, known])
  return known ? { solution: known } : found
}
