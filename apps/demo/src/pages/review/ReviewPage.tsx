import './review.css'
import type { Game } from '@lines/core'
import type { ReactElement } from 'react'
import { MoveView } from './MoveView.js'
import { useReview } from './reviews.js'
import { SummaryView } from './SummaryView.js'

export { coachWords as words } from '../../state/coachWords.js'

/** A game under review: its summary, or with a `turn` that move. */
export function ReviewPage({ whole, turn }: { whole: Game; turn?: number }): ReactElement {
  const review = useReview(whole)
  return turn ? (
    <MoveView {...{ whole, review }} first={turn} />
  ) : (
    <SummaryView {...{ whole, review }} />
  )
}
