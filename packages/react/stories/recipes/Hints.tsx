import { bestMove } from '@lines/coach'
import type { Move, Position } from '@lines/core'
import { LinesBoard, useLinesState, useLinesStore, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import { useState, type ReactElement } from 'react'

/** The board does not depend on the coach: you ask it for a move, and pass that on. */
export function Hints(looks: LinesLooks): ReactElement {
  const store = useLinesStore({ rules: 'lines98' })
  const position = useLinesState(store, (state) => state.game.position)
  const [hint, setHint] = useState<{ position: Position; move: Move | null }>()
  return (
    <>
      <LinesBoard {...looks} store={store} hint={hint?.position === position ? hint.move : null} />
      <button onClick={() => setHint({ position, move: bestMove(position) })}>Hint</button>
    </>
  )
}
