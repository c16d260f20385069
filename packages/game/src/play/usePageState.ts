import type { LinesState, LinesStore } from '@lines/react'
import { startTransition, useLayoutEffect, useState } from 'react'

/** What the page around a board shows of its store. */
export type PageState = Pick<LinesState, 'game' | 'best' | 'details'>

/**
 * A store's state for the page around its board. A pick does not render that page, and in mid-game
 * a turn renders it only after the board has answered. Buttons must read the store itself.
 */
export function usePageState(store: LinesStore): PageState {
  const [held, hold] = useState({ store, state: store.getState() })
  useLayoutEffect(() => {
    const follow = (): void => hold({ store, state: store.getState() })
    follow()
    return store.subscribe(({ game, best, details }, before) => {
      const { position } = before.game
      if (game.position === position && best === before.best && details === before.details) return
      // The end panel and a first game appear with the board, and must not show an earlier one.
      if (game.position.over || position.over || !before.ready) follow()
      else startTransition(follow)
    })
  }, [store])
  return held.store === store ? held.state : store.getState()
}
