import type { Game, Move, Position } from '@lines/core'
import { useEffect, useEffectEvent, useState } from 'react'
import type { Advice } from '../../addons/coach/advice.js'
import { coach } from '../../state/addons.js'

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
    return coach.askAdvice(asked.game, asked.solution, (advice) => {
      setAnswer({ position, advice })
      shown(advice)
    })
  }, [asked, position])

  return {
    advice: answer?.position === position ? answer.advice : undefined,
    ask: () => setAsked({ game, solution }),
  }
}
