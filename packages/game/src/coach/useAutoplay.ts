import { impasseOf, type Position } from '@lines/core'
import { useLinesState, type LinesStore } from '@lines/react'
import type { Hint } from '@lines/react/coach'
import { useEffect, useState } from 'react'
import { useCoach } from '../shell/coach.js'
import { useLatest } from '../shell/useLatest.js'

// The milliseconds from one move to the next at normal speed: its animation, and a breath.
const TURN_TIME = 900
// The milliseconds for which a move is shown and explained before it is played, at normal speed.
const READING_TIME = 1600

/** Lets the coach play on a store. At slow speeds it first shows each move, which this returns. */
export function useAutoplay(
  store: LinesStore,
  { playing, speed, onStuck }: { playing: boolean; speed: number; onStuck: () => void },
): { plan?: Hint; isPlayed: boolean } {
  const { position } = useLinesState(store, (state) => state.game)
  const [shown, setShown] = useState<{ position: Position; plan: Hint }>()
  const coach = useCoach()
  const stuck = useLatest(onStuck)
  const explains = speed <= 1

  useEffect(() => {
    if (!playing) return undefined
    const { makeMove, expire, secondsLeft } = store.getState()
    // The coach thinks while the last turn plays out.
    const due = performance.now() + TURN_TIME / speed
    let timer: ReturnType<typeof setTimeout> | undefined
    // The coach uses no tool, so it gives up where only one would help.
    if (impasseOf(position)) {
      timer = setTimeout(expire, TURN_TIME / speed)
      return () => clearTimeout(timer)
    }
    function explain(plan: Hint): void {
      setShown({ position, plan })
      timer = setTimeout(() => makeMove(plan.move), READING_TIME / speed)
    }
    const question = new AbortController()
    void coach.hint({ ...position, secondsLeft }, { signal: question.signal }).then((plan) => {
      if (question.signal.aborted) return
      if (!plan) return stuck.current()
      const act = (): void => (explains ? explain(plan) : makeMove(plan.move))
      timer = setTimeout(act, due - performance.now())
    })
    return () => {
      question.abort()
      clearTimeout(timer)
    }
  }, [coach, stuck, store, playing, position, speed, explains])

  const isPlayed = shown?.position !== position
  // Its sentence stays while the move itself rolls.
  const isCurrent = shown && (!isPlayed || shown.position.turn === position.turn - 1)
  return { plan: explains && isCurrent ? shown.plan : undefined, isPlayed }
}
