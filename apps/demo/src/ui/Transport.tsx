import type { ReactElement } from 'react'
import { Icon } from './Icon.js'
import { usePageWords } from '../state/words.js'

const speeds = [0.5, 1, 2, 4, 8, 16]

/** The button that plays and pauses. */
export function PlayButton({
  playing,
  onClick,
}: {
  playing: boolean
  onClick: () => void
}): ReactElement {
  const words = usePageWords()
  return (
    <button
      className="button primary"
      aria-label={playing ? words.pause : words.play}
      onClick={onClick}
    >
      <Icon name={playing ? 'pause' : 'play'} />
    </button>
  )
}

/** How fast the turns go by. */
export function SpeedSelect({
  speed,
  onChange,
}: {
  speed: number
  onChange: (speed: number) => void
}): ReactElement {
  const words = usePageWords()
  return (
    <select
      className="button"
      aria-label={words.speed}
      value={speed}
      onChange={(event) => onChange(Number(event.target.value))}
    >
      {speeds.map((option) => (
        <option key={option} value={option}>
          {`${words.board.number(option)}×`}
        </option>
      ))}
    </select>
  )
}
