import type { Game } from '@lines/core'
import { LinesBoard, LinesPanel, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import { LinesReplay } from '@lines/react/replay'
import '@lines/react/replay/styles.css'
import { useState, type ReactElement } from 'react'

export function WatchAgain({ theme }: LinesLooks): ReactElement {
  const [watched, setWatched] = useState<Game>()
  if (watched)
    return (
      <>
        <LinesReplay theme={theme} game={watched} autoPlay />
        <button onClick={() => setWatched(undefined)}>Play another</button>
      </>
    )
  return (
    <LinesBoard
      theme={theme}
      rules={{ turnLimit: 3 }}
      renderGameOver={({ game }) => (
        <LinesPanel title="That was quick">
          <button onClick={() => setWatched(game)}>Watch it again</button>
        </LinesPanel>
      )}
    />
  )
}
