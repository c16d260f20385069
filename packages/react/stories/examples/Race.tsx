import { createGame, expire, makeMove, publicView, type Game, type Move } from '@lines/core'
import { LinesBoard, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import { useMemo, useState, type ReactElement } from 'react'

const start = createGame({
  rules: { width: 6, height: 6, lineLength: 4, colorCount: 4, goal: { score: 10 } },
  seed: 'race',
})

// What your server would do with a move. The first to reach the goal ends the other's game.
function afterMove(games: Game[], player: number, move: Move): Game[] {
  const played = makeMove(games[player]!, move)
  const hasWon = played.position.outcome === 'goal'
  return games.map((game, i) => (i === player ? played : hasWon ? expire(game) : game))
}

export function Race({ theme }: LinesLooks): ReactElement {
  const [games, setGames] = useState([start, start])
  const views = useMemo(() => games.map(publicView), [games])
  async function send(player: number, move: Move): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, 200))
    setGames((games) => afterMove(games, player, move))
  }

  const row = (title: string, plays: boolean): ReactElement => (
    <section>
      <h2 style={{ margin: '1rem', fontSize: '1.125rem', textAlign: 'center' }}>{title}</h2>
      <div style={{ display: 'flex', gap: '1rem', justifyContent: 'center' }}>
        {views.map((view, player) => (
          <LinesBoard
            key={player}
            aria-label={`${title}: board ${player + 1}`}
            style={{ flex: plays ? '0 1 22rem' : '0 1 14rem', minWidth: 0 }}
            theme={theme}
            explain={plays}
            game={view}
            onMove={plays ? (move) => send(player, move) : undefined}
          />
        ))}
      </div>
    </section>
  )
  return (
    <>
      {row('The players', true)}
      {row('A spectator', false)}
    </>
  )
}
