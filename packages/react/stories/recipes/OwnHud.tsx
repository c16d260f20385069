import { LinesBoard, LinesNext, useLinesState, useLinesStore, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import type { ReactElement } from 'react'

/** The host holds the store, and draws its own surroundings from it. */
export function OwnHud(looks: LinesLooks): ReactElement {
  const store = useLinesStore({ rules: 'levels' })
  const { score, level, movesLeft, next } = useLinesState(store, (state) => state.game.position)
  return (
    <>
      <h2>{score} points</h2>
      <p>
        Level {level}, with {movesLeft} moves to go
      </p>
      <LinesNext next={next} />
      <LinesBoard {...looks} store={store} hud={false} />
      <button onClick={() => store.getState().newGame()}>Start again</button>
    </>
  )
}
