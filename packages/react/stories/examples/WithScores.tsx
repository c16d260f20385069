import { LinesBoard, useLinesState, useLinesStore, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import { createLinesScores, LinesScoreboard } from '@lines/react/scoreboard'
import '@lines/react/scoreboard/styles.css'
import type { ReactElement } from 'react'

// The scores stay in this browser. To keep them elsewhere, give a `storage` of your own.
const scores = createLinesScores({ storageKey: 'my-scores' })

export function WithScores({ theme }: LinesLooks): ReactElement {
  const store = useLinesStore({
    rules: { width: 6, height: 6, colorCount: 3, lineLength: 3, opening: 9, turnLimit: 3 },
    onGameOver: ({ game }) => scores.record(game),
  })
  const game = useLinesState(store, (state) => state.game)
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: '1rem', justifyContent: 'center' }}>
      <LinesBoard theme={theme} store={store} />
      <LinesScoreboard theme={theme} scores={scores} game={game} style={{ flex: '0 1 20rem' }} />
    </div>
  )
}
