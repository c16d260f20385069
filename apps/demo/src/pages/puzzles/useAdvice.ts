import type { Game, Move, Position } from '@lines/core'
import { useEffect, useEffectEvent, useState } from 'react'
import { adviseOn, type Advice } from '../../model/advice.js'
import { coach } from '../../state/coach.js'

/** The advice for a puzzle's position, once it has been asked for. An answer for an earlier one is dropped. */
export function useAdvice(
  game: Game,
  solution: readonly Move[],
  onShown: (advice: Advice) => void,
): { advice?: Advice; ask: () => void } {
  const { position } = game
  const [asked, setAsked] = useState<{ game: Game; solution: readonly Move[] }>()
  const [answer, setAnswer] = useState<{ position: Position; advice: Advice }>()
  const shown = useEffectEvent(onShown)

  useEffect(() => {
    if (asked?.game.position !== position) return undefined
    const question = new AbortController()
    const { signal } = question
    void adviseOn(asked.game, asked.solution, (at) => coach.solve(at, { signal })).then(
      (advice) => {
        if (!advice || signal.aborted) return
        setAnswer({ position, advice })
        shown(advice)
      },
    )
    return () => question.abort()
  }, [asked, position])

  return {
    advice: answer?.position === position ? answer.advice : undefined,
    ask: () => setAsked({ game, solution }),
  }
}
