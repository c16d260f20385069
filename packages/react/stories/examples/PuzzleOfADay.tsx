import { dailyPuzzle } from '@lines/puzzles'
import { LinesBoard, useLinesState, useLinesStore, type LinesLooks } from '@lines/react'
import { useState, type ReactElement } from 'react'

// The package reads no clock: you say which day it is.
const { options, solution } = dailyPuzzle('2027-01-04')

export function PuzzleOfADay(looks: LinesLooks): ReactElement {
  const store = useLinesStore(options)
  const turn = useLinesState(store, (state) => state.game.position.turn)
  const [guided, setGuided] = useState(false)
  function toggle(): void {
    // The solution is a way from the start.
    if (!guided) store.getState().newGame()
    setGuided(!guided)
  }
  return (
    <>
      <LinesBoard {...looks} store={store} hint={guided ? solution[turn] : null} />
      <button onClick={toggle}>{guided ? 'Hide the solution' : 'Show the solution'}</button>
    </>
  )
}
