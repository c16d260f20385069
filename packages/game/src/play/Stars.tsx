import type { ReactElement } from 'react'
import { starsFor } from '../model/results.js'
import { StarRow } from '../ui/StarRow.js'

interface StarsProps {
  /** The score that each one needs. */
  stars: readonly number[]
  score: number
}

/** A mode's three stars, each with the score that it needs. Those that a score has earned are lit. */
export function Stars({ stars, score }: StarsProps): ReactElement {
  return <StarRow earned={starsFor(score, stars)} scores={stars} />
}
