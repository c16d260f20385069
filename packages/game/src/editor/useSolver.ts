import { createPosition } from '@lines/core'
import { useEffect, useState } from 'react'
import { optionsOfDraft, type Draft } from '../model/puzzleRules.js'
import { coachOf } from '../shell/coach.js'
import { useGame } from '../shell/context.js'

/** The least number of moves that solve a draft, or why there is no such number. */
export type Answer = number | 'unsolvable' | 'too-hard'

// In milliseconds: a stroke of the brush is not searched at each of its cells.
const WAIT = 200

/** The solver's answer for a draft, once it has one. With no draft, it rests. */
export function useSolver(draft: Draft | undefined): Answer | undefined {
  const { visit } = useGame()
  const [found, setFound] = useState<{ draft: Draft; answer: Answer }>()
  useEffect(() => {
    if (!draft) return undefined
    // A coach of its own, so that its worker goes once it has answered.
    const coach = coachOf(visit)
    let isWanted = true
    const timer = setTimeout(() => {
      void coach.solve(createPosition(optionsOfDraft(draft))).then((solved) => {
        coach.close()
        const answer = solved?.ok ? solved.moves.length : (solved?.code ?? 'too-hard')
        if (isWanted) setFound({ draft, answer })
      })
    }, WAIT)
    return () => {
      isWanted = false
      clearTimeout(timer)
      coach.close()
    }
  }, [visit, draft])
  return found?.draft === draft ? found?.answer : undefined
}
