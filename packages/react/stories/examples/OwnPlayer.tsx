import { createGame, legalMoves, makeMove } from '@lines/core'
import { LinesGrid, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import { LinesTransport, useLinesReplay } from '@lines/react/replay'
import '@lines/react/replay/styles.css'
import type { ReactElement } from 'react'

// Any game will do, such as one from `onGameOver` or `parseGame`.
let game = createGame({ seed: 'transport' })
for (let turn = 0; turn < 8; turn++) game = makeMove(game, legalMoves(game.position)[0]!)

export function OwnPlayer({ theme }: LinesLooks): ReactElement {
  const replay = useLinesReplay(game)
  return (
    <div style={{ width: 'min(100%, 23rem)', margin: 'auto' }}>
      <LinesTransport replay={replay} theme={theme} style={{ marginBottom: '1rem' }} />
      <LinesGrid game={replay.game} speed={replay.speed} theme={theme} readOnly />
    </div>
  )
}
