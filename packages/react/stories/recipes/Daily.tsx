import { LinesBoard, type LinesLooks } from '@lines/react'
import { useState, type ReactElement } from 'react'

/** Everyone plays the same seed today, and has one try. Each day's game is saved apart. */
export function Daily(looks: LinesLooks): ReactElement {
  const [today] = useState(() => new Date().toISOString().slice(0, 10))
  return (
    <>
      <h2>The puzzle of {today}</h2>
      <LinesBoard
        {...looks}
        seed={today}
        storageKey="my-daily"
        controls={{ undo: false, newGame: false }}
      />
    </>
  )
}
