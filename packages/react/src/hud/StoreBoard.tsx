import type { Game } from '@lines/core'
import { useRef, type ReactElement } from 'react'
import { useLayoutEffect } from '../effects.js'
import type { LinesState, LinesStore } from '../store/state.js'
import { Frame, type BoardProps } from './Frame.js'
import { useLinesState } from './useLinesState.js'

const gameIn = (state: LinesState): Game => state.game
const isPaused = (state: LinesState): boolean => state.paused
const isHeld = (state: LinesState): boolean => state.held
const toolIn = (state: LinesState): LinesState['tool'] => state.tool

/** A board whose game is in a store, which it keeps connected. */
export function StoreBoard(props: BoardProps<Game> & { store: LinesStore }): ReactElement {
  const { store, looks } = props
  const game = useLinesState(store, gameIn)
  const paused = useLinesState(store, isPaused)
  const held = useLinesState(store, isHeld)
  const taken = useLinesState(store, toolIn)
  const { pick, hold, takeTool, expire } = store.getState()
  const tools = { taken, onTake: takeTool, onGiveUp: expire }
  const stage = useRef<HTMLDivElement>(null)
  useLayoutEffect(
    () => store.connect({ isDisplayed: () => isDisplayed(stage.current), shownIn: stage }),
    [store],
  )
  useLayoutEffect(() => (looks.paused ? hold() : undefined), [looks.paused, hold])
  return <Frame {...props} {...{ stage, game, paused, held, tools }} onPick={pick} />
}

/** Browsers with no `checkVisibility` can still tell a closed dialog. */
function isDisplayed(element: Element | null): boolean {
  const isClosed = element?.closest('dialog:not([open]), [inert]')
  return !isClosed && (element?.checkVisibility?.({ visibilityProperty: true }) ?? true)
}
