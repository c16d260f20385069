import type { Game } from '@lines/core'
import { useMemo, useState, type RefObject } from 'react'
import { useStore } from 'zustand'
import { callHost } from '../callbacks.js'
import { useChange, useLatest, useLayoutEffect } from '../effects.js'
import { checkGame, createLinesReplay } from './replay.js'
import type { LinesReplayOptions, LinesReplayState, LinesReplayStore } from './replay.js'

/**
 * Plays a game back. Another game starts afresh at the same speed; an equal copy changes nothing.
 * Give `shownIn` if that element may stand in another window, whose timers then keep the pace.
 * @throws TypeError if it is not a game.
 */
export function useLinesReplay(
  game: Game,
  options: LinesReplayOptions = {},
  shownIn?: RefObject<Element | null>,
): LinesReplayState {
  checkGame(game)
  const latest = useLatest(options)
  const gameKey = useMemo(() => keyOf(game), [game])
  const create = (speed?: number): { key: string; store: LinesReplayStore } => ({
    key: gameKey,
    store: createLinesReplay(game, {
      autoPlay: options.autoPlay,
      speed,
      onError: (error) => callHost(latest.current.onError, error),
    }),
  })
  const [{ key, store }, setOwned] = useState(() => create(options.speed))
  if (key !== gameKey) setOwned(create(store.getState().speed))

  useChange(options.speed ?? 1, () => store.getState().setSpeed(options.speed ?? 1))
  // A layout effect, because Suspense undoes no other while it hides the replay.
  useLayoutEffect(() => store.connect(shownIn), [store, shownIn])
  return useStore(store)
}

/** Names a game by value, because a host may decode it anew at every render. */
function keyOf({ start, moves, position }: Game): string {
  return JSON.stringify([start, moves.slice(0, position.turn), position.outcome])
}
