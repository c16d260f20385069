import type { Game } from '@lines/core'
import { useLinesState, useLinesStore, type LinesStore } from '@lines/react'
import { useLayoutEffect, useRef, useState } from 'react'
import { dayOf, isDay } from '../model/days.js'
import { isFlagged, setFlag } from '../model/marks.js'
import { useGame } from '../shell/context.js'
import type { AnyPuzzle } from './puzzles.js'

/** A try at a puzzle, which keeps its marks up to date. */
export interface Attempt {
  store: LinesStore
  /** Whether this try has had a hint, or seen the solution. */
  isAided: boolean
  markHinted: () => void
  markFailed: () => void
  /** Goes back to the start. After a win, that is a new try. */
  restart: () => void
}

/** The player's try at the puzzle with this name. */
export function useAttempt(name: string, puzzle: AnyPuzzle): Attempt {
  const { profile, emit, progress, host } = useGame().visit
  const [isOnTime] = useState(() => isDay(name) && dayOf(new Date()) <= name)
  const hasFailed = useRef(false)
  const store = useLinesStore({
    ...puzzle.options,
    ...{ profile, mode: 'puzzle' },
    onTurn: () => isOnTime && profile.markPuzzle(name, 'onTime'),
    onGameOver: ({ game }) => (game.position.outcome === 'goal' ? markSolved(game) : markFailed()),
  })

  function markSolved(game: Game): void {
    const unaided = !store.getState().details.hinted
    if (!profile.getState().puzzles[name]?.solved) emit({ type: 'solved', puzzle: name, unaided })
    if (unaided && !hasFailed.current) setFlag(profile, name, 'again', false)
    profile.markPuzzle(name, 'solved', ...(unaided ? ['unaided'] : []))
    progress()
    queueMicrotask(() => host().onSolved?.({ game, unaided }))
  }

  function markFailed(): void {
    hasFailed.current = true
    setFlag(profile, name, 'again', true)
    profile.markPuzzle(name, 'failed')
  }

  // A puzzle that is opened in order to be done again starts afresh, before a tap can reach the old try.
  useLayoutEffect(() => {
    const { game, newGame } = store.getState()
    const marks = profile.getState().puzzles[name]
    if (game.position.over && (isFlagged(marks, 'again') || isFlagged(marks, 'starred'))) newGame()
  }, [store, profile, name])

  return {
    ...{ store, markFailed },
    isAided: useLinesState(store, ({ details }) => details.hinted),
    markHinted() {
      store.getState().note({ hinted: true })
      setFlag(profile, name, 'again', true)
      profile.markPuzzle(name, 'hinted')
    },
    restart() {
      const { game, details, newGame, seek, note } = store.getState()
      // A game that was given up takes no more moves, so it too starts anew, but its hint still counts.
      if (game.position.outcome === 'goal' || game.expired) newGame()
      else seek(0)
      if (game.expired && details.hinted) note({ hinted: true })
    },
  }
}
