import type { Position } from '@lines/core'
import { useEffect, useEffectEvent, useState } from 'react'
import type { CoachClient } from './client.js'
import type { Suggestion } from './coach.worker.js'

/** The hint for a position, once it has been asked for. An answer for an earlier position is dropped. */
export function useHint(
  coach: CoachClient,
  position: Position,
  onShown: () => void,
): { hint?: Suggestion; ask: (secondsLeft?: number | null) => void } {
  const [question, setQuestion] = useState<{ position: Position; secondsLeft?: number | null }>()
  const [answer, setAnswer] = useState<{ position: Position; hint: Suggestion }>()
  const shown = useEffectEvent(onShown)

  useEffect(() => {
    if (question?.position !== position) return undefined
    return coach.askMove({ ...position, secondsLeft: question.secondsLeft }, (hint) => {
      if (!hint) return
      setAnswer({ position, hint })
      shown()
    })
  }, [coach, question, position])

  return {
    hint: answer?.position === position ? answer.hint : undefined,
    ask: (secondsLeft) => setQuestion({ position, secondsLeft }),
  }
}
