import type { GameOptions } from '@lines/core'
import { createProfile } from '@lines/react/profile'
import { forwardRef, useState } from 'react'
import { Frame, type FrameProps } from './Frame.js'
import { offerOnly } from './model/offer.js'
import { codeOf } from './model/puzzleRules.js'

/** The props of `<LinesEditor>`, with any props of a `div`. */
export interface LinesEditorProps extends Omit<FrameProps, 'defaultValue'> {
  /** The board to start from, such as a puzzle's `options`. */
  defaultValue?: GameOptions | undefined
  /**
   * Called whenever the board has become a puzzle. Its `turnLimit` is the least number of moves, and is
   * left out if the solver could not tell. A board that is shown to have no solution is not reported.
   */
  onChange?: ((options: GameOptions) => void) | undefined
}

const EDITOR_ALONE = offerOnly('editor', 'puzzle')

/**
 * An editor of puzzles, with a solver and a way to test them. It stores nothing.
 * @throws RangeError if `defaultValue` is invalid.
 */
export const LinesEditor = forwardRef<HTMLDivElement, LinesEditorProps>(function LinesEditor(
  { defaultValue, ...frame },
  ref,
) {
  const [profile] = useState(createProfile)
  const [path] = useState(() => (defaultValue ? `editor/${codeOf(defaultValue)}` : 'editor'))
  return (
    <Frame {...frame} rootRef={ref} profile={profile} offer={EDITOR_ALONE} defaultPath={path} />
  )
})
