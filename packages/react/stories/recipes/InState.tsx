import { createGame, pick, undo } from '@lines/core'
import { LinesGrid, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import { useState, type ReactElement } from 'react'

/** A game is plain data, so it can live in `useState`, in Redux or on a server. */
export function InState(looks: LinesLooks): ReactElement {
  const [game, setGame] = useState(() => createGame({ seed: 'my-state' }))
  return (
    <>
      <h2>Turn {game.position.turn}</h2>
      <LinesGrid {...looks} game={game} onPick={(cell) => setGame((game) => pick(game, cell))} />
      <button onClick={() => setGame(undo)}>Take it back</button>
    </>
  )
}
