import { dailyPuzzle } from '@lines/puzzles'
import { LinesBoard, useLinesState, useLinesStore, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import { useState, type ReactElement } from 'react'

// The package reads no clock: you say which day it is.
const { options, solution } = dailyPuzzle('2027-01-04')

export function PuzzleOfADay(looks: LinesLooks): ReactElement {
  const store = useLinesStore(options)
  const { moves, position } = useLinesState(store, (state) => state.game)
  // Off the known solution, its next move means nothing. `<LinesPuzzle>` has hints for any position.
  const isOnTrack = moves
    .slice(0, position.turn)
    .every(({ from, to }, i) => from === solution[i]?.from && to === solution[i].to)
  const [guided, setGuided] = useState(false)
  function toggle(): void {
    // The solution is a way from the start.
    if (!guided) store.getState().newGame()
    setGuided(!guided)
  }
  return (
    <>
      <LinesBoard
        {...looks}
        store={store}
        hint={guided && isOnTrack ? solution[position.turn] : null}
      />
      <button onClick={toggle}>{guided ? 'Hide the solution' : 'Show the solution'}</button>
    </>
  )
}
