import type { ReactElement } from 'react'
import { useWords } from '../shell/context.js'
import { Icon } from './Icon.js'

interface StarRowProps {
  /** How many are lit. */
  earned: number
  /** The score that each one needs, if it is earned by a score. */
  scores?: readonly number[]
}

/** Three stars. */
export function StarRow({ earned, scores }: StarRowProps): ReactElement {
  const words = useWords()
  return (
    <span
      className="lg-stars"
      data-plain={!scores}
      role="img"
      aria-label={words.stars(earned, scores?.[earned])}
    >
      {[0, 1, 2].map((star) => (
        <span key={star} data-lit={star < earned}>
          <Icon name="star" />
          {scores && <span>{words.board.number(scores[star]!)}</span>}
        </span>
      ))}
    </span>
  )
}
