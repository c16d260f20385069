import type { Game } from '@lines/core'
import { createProfile } from '@lines/react/profile'
import { forwardRef, useMemo, useState } from 'react'
import { Frame, type FrameProps } from './Frame.js'
import { offerOnly } from './model/offer.js'
import { gamePath } from './model/routes.js'

/** The props of `<LinesReview>`, with any props of a `div`. */
export interface LinesReviewProps extends FrameProps {
  /** The game to review, up to its current turn. */
  game: Game
}

const REVIEW_ALONE = offerOnly('review')

/** The coach's review of one game: a summary, and each move beside a better one. It stores nothing. */
export const LinesReview = forwardRef<HTMLDivElement, LinesReviewProps>(function LinesReview(
  { game, ...frame },
  ref,
) {
  const [profile] = useState(createProfile)
  const path = useMemo(() => gamePath('review', game), [game])
  return (
    <Frame
      key={path}
      {...frame}
      rootRef={ref}
      profile={profile}
      offer={REVIEW_ALONE}
      defaultPath={path}
    />
  )
})
