import { createGame, makeMove, publicView, type Move, type PublicGame } from '@lines/core'
import { LinesBoard, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import { useState, type ReactElement } from 'react'

// This stands for your server. Every other request fails, beginning with the first.
function startServer(): { first: PublicGame; send: (move: Move) => Promise<PublicGame> } {
  let game = createGame({ seed: 'failing' })
  let requests = 0
  async function send(move: Move): Promise<PublicGame> {
    await new Promise((resolve) => setTimeout(resolve, 400))
    if (++requests % 2) throw new Error('The server is down.')
    game = makeMove(game, move)
    return publicView(game)
  }
  return { first: publicView(game), send }
}

export function FailingServer({ theme }: LinesLooks): ReactElement {
  const [{ first, send }] = useState(startServer)
  const [view, setView] = useState(first)
  return <LinesBoard theme={theme} game={view} onMove={(move) => send(move).then(setView)} />
}
