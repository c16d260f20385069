import type { PublicPosition } from '@lines/core'
import { forwardRef, useContext, useRef, type ReactNode } from 'react'
import { callHost } from '../callbacks.js'
import { endingOf } from '../gridMessages.js'
import { withEnglish } from '../messages.js'
import type { LinesStore } from '../store/state.js'
import { useEscape } from '../useEscape.js'
import { OverGrid, useLooks } from './boardLooks.js'
import { LinesButton } from './LinesButton.js'
import { LinesPanel, wrapText, type LinesPanelProps } from './LinesPanel.js'
import { useLinesState } from './useLinesState.js'

/** The props of `<LinesEnding>`, with those of a `<LinesPanel>`. Its children stand above Play again. */
export interface LinesEndingProps extends Omit<LinesPanelProps, 'title'> {
  /** The store whose ending it shows. */
  store: LinesStore
  /** Takes the place of the message for the game's outcome. */
  title?: ReactNode
  /** What Play again does in place of the store's `newGame`. With `null` there is no such button. */
  onPlayAgain?: (() => void) | null | undefined
}

/** The panel of a finished game, and nothing until it has ended. Over a board, its cross and Escape put it aside. */
export const LinesEnding = forwardRef<HTMLDivElement, LinesEndingProps>(function LinesEnding(
  { store, onPlayAgain = store.getState().newGame, ...panel },
  ref,
) {
  const position = useLinesState(store, (state) => state.game.position)
  return <Ending {...panel} ref={ref} position={position} onPlayAgain={onPlayAgain} />
})

/** `<LinesEnding>` for a position. */
export const Ending = forwardRef<
  HTMLDivElement,
  Omit<LinesEndingProps, 'store'> & { position: PublicPosition }
>(function Ending({ position, title, onPlayAgain, children, ...panel }, ref) {
  const words = withEnglish(useLooks(panel).messages)
  const board = useContext(OverGrid)
  const nowhere = useRef(null)
  useEscape(board?.stage ?? nowhere, board && (panel.onDismiss ?? board.putAside))
  if (!position.over) return null

  const ending = endingOf(position, words)
  return (
    <LinesPanel
      aria-label={title ? undefined : ending}
      data-outcome={position.outcome ?? 'full'}
      onDismiss={board?.putAside}
      {...panel}
      ref={ref}
      title={title ?? ending}
    >
      <div>
        <bdi>{words.result(position.score, position.turn)}</bdi>
      </div>
      {wrapText(children)}
      {onPlayAgain && (
        <LinesButton tone="primary" onClick={() => (board?.focusGrid(), callHost(onPlayAgain))}>
          {words.playAgain}
        </LinesButton>
      )}
    </LinesPanel>
  )
})
