import { encodeGame, type Game } from '@lines/core'
import { useReview } from '@lines/react/coach'
import { useEffect, useMemo, type ReactElement } from 'react'
import { useCoach, useSentences } from '../shell/coach.js'
import { useGame, useProfile } from '../shell/context.js'
import { MoveView } from './MoveView.js'
import { summarize, type Summary } from './summary.js'
import { SummaryView } from './SummaryView.js'

interface ReviewPageProps {
  whole: Game
  /** The number of a move to show. */
  turn?: number
  /** The number of one of the costliest moves, at which to look for a better one. */
  lesson?: number
}

/** A game under review: its summary, one move, or one of its lessons. */
export function ReviewPage({ whole, turn, lesson }: ReviewPageProps): ReactElement {
  // Waited for here, so that the page is not hidden again once it has the focus.
  useSentences()
  const review = useReview(useCoach(), whole)
  const summary = useMemo(() => summarize(review.moves), [review.moves])
  const isDone = review.status === 'done'
  useKeptTally(whole, isDone ? summary : undefined)

  // The lessons are known only once every move has been reviewed.
  const { lessons } = summary
  const taught = isDone && lesson ? lessons[lesson - 1] : undefined
  if (taught)
    return (
      <MoveView
        {...{ whole, review }}
        turn={taught.turn}
        lesson={{ number: lesson!, count: lessons.length }}
      />
    )
  return turn ? (
    <MoveView {...{ whole, review, turn }} />
  ) : (
    <SummaryView {...{ whole, review, summary }} />
  )
}

/** Keeps the tally of a finished review, if the game is one of the player's own results. */
function useKeptTally(whole: Game, summary: Summary | undefined): void {
  const { profile } = useGame().visit
  const record = useMemo(() => encodeGame(whole), [whole])
  const id = useProfile(({ results }) => results.find((each) => each.record === record)?.documentId)
  useEffect(() => {
    if (id && summary?.tally.moves) profile.keepReview(id, summary.tally)
  }, [profile, id, summary])
}
