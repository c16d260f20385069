import './review.css'
import type { Game } from '@lines/core'
import { useReview } from '@lines/react/coach'
import type { ReactElement } from 'react'
import { coach } from '../../state/coach.js'
import { MoveView } from './MoveView.js'
import { SummaryView } from './SummaryView.js'

export { coachWords as words } from '../../state/coachWords.js'

/** A game under review: its summary, or with a `turn` that move. */
export function ReviewPage({ whole, turn }: { whole: Game; turn?: number }): ReactElement {
  const review = useReview(coach, whole)
  return turn ? (
    <MoveView {...{ whole, review }} first={turn} />
  ) : (
    <SummaryView {...{ whole, review }} />
  )
}
