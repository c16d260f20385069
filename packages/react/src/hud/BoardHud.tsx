import type { PublicPosition } from '@lines/core'
import { memo, type ReactElement } from 'react'
import type { LinesStore } from '../store/state.js'
import { LinesHud, type LinesFigures, type LinesHudProps } from './LinesHud.js'
import { useLinesState } from './useLinesState.js'

interface BoardHudProps {
  position: PublicPosition
  figures: boolean | LinesFigures
  paused: boolean
  store: LinesStore | undefined
}

/** The HUD of a board. A pick does not render it. */
export const BoardHud = memo(function BoardHud(props: BoardHudProps): ReactElement {
  const { position, paused, store } = props
  const hud = {
    position: paused && position.rules.seconds ? { ...position, next: [] } : position,
    figures: props.figures as LinesFigures,
  }
  return store ? <StoreHud {...hud} store={store} /> : <LinesHud {...hud} />
})

/** It alone reads the clock, so a tick renders nothing else. */
function StoreHud({ store, ...hud }: LinesHudProps & { store: LinesStore }): ReactElement {
  // A set-up board never raises the best.
  const best = useLinesState(store, ({ game, best }) => (game.start.board ? undefined : best))
  const secondsLeft = useLinesState(store, (state) => state.secondsLeft)
  return <LinesHud {...hud} {...{ best, secondsLeft }} />
}
