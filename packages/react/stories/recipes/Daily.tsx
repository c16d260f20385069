import { LinesBoard, useLinesState, useLinesStore, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import { useState, useSyncExternalStore, type ReactElement } from 'react'

/** Today on the player's own calendar, as `2027-01-31`. `toISOString` would give the day in UTC. */
function localDay(): string {
  const now = new Date()
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()]
  return parts.map((part) => String(part).padStart(2, '0')).join('-')
}

/** One timer set for midnight would be late after the device has slept. */
function everySecond(check: () => void): () => void {
  const timer = setInterval(check, 1000)
  return () => clearInterval(timer)
}

/** Everyone plays the same seed today, and has one try. Each day's game is saved apart. */
export function Daily(looks: LinesLooks): ReactElement | null {
  // A server does not know the player's day, so it draws nothing.
  const today = useSyncExternalStore(everySecond, localDay, () => null)
  return today === null ? null : <DayBoard today={today} looks={looks} />
}

function DayBoard({ today, looks }: { today: string; looks: LinesLooks }): ReactElement {
  const [day, setDay] = useState(today)
  const store = useLinesStore({ seed: day, storageKey: 'my-daily' })
  // At midnight, a game that has begun stays until the player leaves it.
  const hasBegun = useLinesState(store, ({ game }) => game.position.turn > 0)
  if (day !== today && !hasBegun) setDay(today)
  return (
    <>
      <h2>The puzzle of {day}</h2>
      <LinesBoard {...looks} store={store} controls={{ undo: false, newGame: false }} />
      {day !== today && <button onClick={() => setDay(today)}>Play today’s puzzle</button>}
    </>
  )
}
