import type { ReactElement } from 'react'
import { useWords } from '../shell/context.js'
import { Icon } from '../ui/Icon.js'

interface StarsProps {
  /** The score that each one needs. */
  stars: readonly number[]
  score: number
}

/** A mode's three stars, each with the score that it needs. Those that a score has earned are lit. */
export function Stars({ stars, score }: StarsProps): ReactElement {
  const words = useWords()
  const ahead = stars.filter((least) => score < least)
  return (
    <span
      className="lg-stars"
      role="img"
      aria-label={words.stars(stars.length - ahead.length, ahead[0])}
    >
      {stars.map((least) => (
        <span key={least} data-lit={score >= least}>
          <Icon name="star" />
          <span>{words.board.number(least)}</span>
        </span>
      ))}
    </span>
  )
}
