import { puzzles } from '@lines/puzzles'
import { LinesBoard, LinesPanel, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import { useState, type ReactElement } from 'react'

export function Chapters(looks: LinesLooks): ReactElement {
  const [index, setIndex] = useState(0)
  return (
    <>
      <select
        aria-label="Puzzle"
        value={index}
        onChange={(event) => setIndex(Number(event.target.value))}
      >
        {puzzles.map(({ id, difficulty }, index) => (
          <option key={id} value={index}>{`${id}, difficulty ${difficulty}`}</option>
        ))}
      </select>
      <LinesBoard
        {...looks}
        {...puzzles[index]?.options}
        messages={{ newGame: 'Start over' }}
        renderGameOver={({ game }) =>
          game.position.outcome === 'goal' ? (
            <LinesPanel title="Solved" data-outcome="goal">
              <button onClick={() => setIndex((index + 1) % puzzles.length)}>Next puzzle</button>
            </LinesPanel>
          ) : (
            <LinesPanel title="Not this time">Undo, or start over.</LinesPanel>
          )
        }
      />
    </>
  )
}
