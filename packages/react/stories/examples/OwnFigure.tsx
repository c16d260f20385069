import { createGame } from '@lines/core'
import { LinesHud, LinesStat, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import type { ReactElement } from 'react'

const { position } = createGame({ seed: 'hud' })

export function OwnFigure({ theme }: LinesLooks): ReactElement {
  return (
    <LinesHud position={position} theme={theme}>
      <LinesStat name="target" label="Target">
        60
      </LinesStat>
    </LinesHud>
  )
}
