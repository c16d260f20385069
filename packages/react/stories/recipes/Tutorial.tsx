import { createGame, pick, type Cell } from '@lines/core'
import { LinesGrid, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import { useState, type ReactElement } from 'react'

const start = createGame({
  rules: { width: 6, height: 4 },
  seed: 'lesson',
  board: '.....r/..gb../rrrr../b.....',
})
const answer = { from: 5, to: 16 }

/** One step of a tutorial: it points out a move, and accepts no other. */
export function Tutorial(looks: LinesLooks): ReactElement {
  const [game, setGame] = useState(start)
  const done = game.position.turn > 0
  function onPick(cell: Cell | null): void {
    if (cell === answer.from || cell === answer.to) setGame((game) => pick(game, cell))
  }
  return (
    <>
      <p>
        {done ? 'That is a line. Well done!' : 'Pick the marked ball, then the end of its path.'}
      </p>
      <LinesGrid
        {...looks}
        game={game}
        onPick={onPick}
        hint={done ? null : answer}
        readOnly={done}
      />
      <button onClick={() => setGame(start)}>Once more</button>
    </>
  )
}
