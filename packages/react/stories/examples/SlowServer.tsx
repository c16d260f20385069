import { createGame, makeMove, publicView, type Move, type PublicGame } from '@lines/core'
import { LinesBoard, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import { useState, type ReactElement } from 'react'

// This stands for your server. It keeps the game, and takes a second and a half to answer.
function startServer(): { first: PublicGame; send: (move: Move) => Promise<PublicGame> } {
  let game = createGame({ seed: 'slow' })
  async function send(move: Move): Promise<PublicGame> {
    await new Promise((resolve) => setTimeout(resolve, 1500))
    game = makeMove(game, move)
    return publicView(game)
  }
  return { first: publicView(game), send }
}

export function SlowServer({ theme }: LinesLooks): ReactElement {
  const [{ first, send }] = useState(startServer)
  const [view, setView] = useState(first)
  return <LinesBoard theme={theme} game={view} onMove={(move) => send(move).then(setView)} />
}
