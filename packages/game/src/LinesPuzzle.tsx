import type { Game } from '@lines/core'
import type { Puzzle } from '@lines/puzzles'
import { createProfile, type LinesProfile } from '@lines/react/profile'
import { forwardRef, useMemo, useState } from 'react'
import { Frame, type FrameProps } from './Frame.js'
import { offerOnly } from './model/offer.js'
import { codeOf } from './model/puzzleRules.js'

/** The props of `<LinesPuzzle>`, with any props of a `div`. */
export interface LinesPuzzleProps extends FrameProps {
  /** One of `@lines/puzzles`, or just the `options` that `<LinesEditor>` gives. */
  puzzle: Pick<Puzzle, 'options'> & Partial<Puzzle>
  /** Keeps the try and whether it was solved. Without one, nothing is stored. */
  profile?: LinesProfile | undefined
  /** Called at each solve. `unaided` is false after a hint or a look at the solution. */
  onSolved?: ((solved: { game: Game; unaided: boolean }) => void) | undefined
}

/**
 * One puzzle, with its hints and its solution.
 * @throws RangeError if its options are invalid, or have no goal or have new balls.
 */
export const LinesPuzzle = forwardRef<HTMLDivElement, LinesPuzzleProps>(function LinesPuzzle(
  { puzzle, profile, ...frame },
  ref,
) {
  const [ownProfile] = useState(createProfile)
  // By value, so that a host may call `dailyPuzzle` as it renders.
  const given = JSON.stringify(puzzle)
  const { offer, name } = useMemo(() => {
    const puzzle = JSON.parse(given) as LinesPuzzleProps['puzzle']
    const code = codeOf(puzzle.options)
    const { goal, spawn } = Object(puzzle.options.rules) as { goal?: unknown; spawn?: number }
    if (!goal || spawn !== 0) throw new RangeError('A puzzle needs rules with a goal and spawn: 0.')
    const name = puzzle.id?.replace(/^daily-/, '') ?? code
    return { offer: { ...offerOnly('puzzle'), puzzle: { ...puzzle, name } }, name }
  }, [given])
  return (
    <Frame
      key={name}
      {...frame}
      rootRef={ref}
      profile={profile ?? ownProfile}
      offer={offer}
      defaultPath="puzzle/own"
    />
  )
})
