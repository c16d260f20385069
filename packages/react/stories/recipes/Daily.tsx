import { LinesBoard, type LinesLooks } from '@lines/react'
import { useState, type ReactElement } from 'react'

/** Today on the player's own calendar, as `2027-01-31`. `toISOString` would give the day in UTC. */
function localDay(): string {
  const now = new Date()
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()]
  return parts.map((part) => String(part).padStart(2, '0')).join('-')
}

/** Everyone plays the same seed today, and has one try. Each day's game is saved apart. */
export function Daily(looks: LinesLooks): ReactElement {
  const [today] = useState(localDay)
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
