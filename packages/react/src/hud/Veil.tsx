import { useEffect, useState, type MouseEvent, type ReactElement, type ReactNode } from 'react'

// Longer than a double click, and as long as the veil takes to fade in.
const ARRIVAL_MS = 700

interface VeilProps {
  /** Whether the player asked for it, so that it need not wait for the last move. */
  atOnce: boolean
  children: ReactNode
}

/** Holds the panel over a finished game, and keeps the last move's presses from reaching it. */
export function Veil({ atOnce, children }: VeilProps): ReactElement {
  const [arriving, setArriving] = useState(!atOnce)
  useEffect(() => {
    const timer = setTimeout(() => setArriving(false), ARRIVAL_MS)
    return () => clearTimeout(timer)
  }, [])
  return (
    <div
      className="lines-over"
      data-arriving={arriving ? '' : undefined}
      onClickCapture={stopUnseenKeyPress}
    >
      {children}
    </div>
  )
}

/** The styles stop a pointer. A button that takes the focus as it mounts could still get an Enter. */
function stopUnseenKeyPress(event: MouseEvent): void {
  const unseen = getComputedStyle(event.currentTarget).opacity === '0'
  if (!unseen || !event.isTrusted || !(event.target as Element).matches(':focus')) return
  event.preventDefault()
  event.stopPropagation()
}
