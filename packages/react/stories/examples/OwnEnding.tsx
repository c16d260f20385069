import { LinesBoard, LinesPanel, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import type { ReactElement } from 'react'

export function OwnEnding(looks: LinesLooks): ReactElement {
  return (
    <LinesBoard
      {...looks}
      rules={{ turnLimit: 1 }}
      renderGameOver={() => (
        <LinesPanel title="Well played">Come back tomorrow for a new board.</LinesPanel>
      )}
    />
  )
}
