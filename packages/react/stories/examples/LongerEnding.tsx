import { LinesBoard, LinesEnding, useLinesStore, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import type { ReactElement } from 'react'

/** The board's own end panel, with a line of the host's in it. */
export function LongerEnding(looks: LinesLooks): ReactElement {
  const store = useLinesStore({ rules: { turnLimit: 1 } })
  return (
    <LinesBoard
      {...looks}
      store={store}
      renderGameOver={() => <LinesEnding store={store}>A new board comes tomorrow.</LinesEnding>}
    />
  )
}
