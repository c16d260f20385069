import { legalMoves } from '@lines/core'
import {
  LinesBoard,
  LinesButton,
  LinesControls,
  useLinesStore,
  type LinesLooks,
} from '@lines/react'
import '@lines/react/styles.css'
import type { ReactElement } from 'react'

/** The board's buttons for a timed game, with one of the host's among them. */
export function OwnButtons(looks: LinesLooks): ReactElement {
  const store = useLinesStore({ rules: { seconds: 90 } })

  function playAnyMove(): void {
    const { game, makeMove } = store.getState()
    const [move] = legalMoves(game.position)
    if (move) makeMove(move)
  }

  return (
    <LinesBoard
      {...looks}
      store={store}
      hud={false}
      style={{ display: 'grid', gap: 12, maxWidth: 420 }}
    >
      <LinesControls store={store}>
        <LinesButton onClick={playAnyMove}>Any move</LinesButton>
      </LinesControls>
    </LinesBoard>
  )
}
