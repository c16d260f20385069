import type { ReactElement } from 'react'
import type { LinesMessages } from '../messages.js'

interface ControlsProps {
  messages: LinesMessages
  /** Whether there is a move to take back. */
  hasMoved: boolean
  onUndo?: () => void
  onNewGame?: () => void
}

/** The buttons under the grid: one for each handler that is given. */
export function Controls({
  messages,
  hasMoved,
  onUndo,
  onNewGame,
}: ControlsProps): ReactElement | null {
  if (!onUndo && !onNewGame) return null
  return (
    <div className="lines-controls">
      {onUndo && (
        <button
          type="button"
          className="lines-button"
          disabled={!hasMoved}
          onClick={() => onUndo()}
        >
          {messages.undo}
        </button>
      )}
      {onNewGame && (
        <button type="button" className="lines-button" onClick={() => onNewGame()}>
          {messages.newGame}
        </button>
      )}
    </div>
  )
}
