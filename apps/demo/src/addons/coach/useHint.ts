import type { Move, Position } from '@lines/core'
import { useEffect, useEffectEvent, useState } from 'react'
import type { CoachClient } from './client.js'

/** The hint for a position, once it has been asked for. An answer for an earlier position is dropped. */
export function useHint(
  coach: CoachClient,
  position: Position,
  onShown: () => void,
): { hint: Move | null; ask: (secondsLeft?: number | null) => void } {
  const [question, setQuestion] = useState<{ position: Position; secondsLeft?: number | null }>()
  const [answer, setAnswer] = useState<{ position: Position; move: Move }>()
  const shown = useEffectEvent(onShown)

  useEffect(() => {
    if (question?.position !== position) return undefined
    return coach.askMove({ ...position, secondsLeft: question.secondsLeft }, (move) => {
      if (!move) return
      setAnswer({ position, move })
      shown()
    })
  }, [coach, question, position])

  return {
    hint: answer?.position === position ? answer.move : null,
    ask: (secondsLeft) => setQuestion({ position, secondsLeft }),
  }
}
