import { stages, starsOf } from '@lines/puzzles/journey'
import { LinesBoard, LinesEnding, useLinesStore, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import type { ReactElement } from 'react'

const stage = stages.find(({ id }) => id === 'marks-1')!

export function OneStage(looks: LinesLooks): ReactElement {
  const store = useLinesStore(stage.options)
  return (
    <LinesBoard
      {...looks}
      store={store}
      renderGameOver={({ game: { position, undos } }) => (
        <LinesEnding store={store}>
          {position.outcome === 'goal' &&
            `${starsOf(stage, { turns: position.turn, assisted: undos > 0 })} of 3 stars`}
        </LinesEnding>
      )}
    />
  )
}
