import type { Position } from '@lines/core'
import type { ReactElement } from 'react'
import type { AllMessages } from '../messages.js'
import { LinesPanel } from './LinesPanel.js'

interface GameOverProps {
  position: Position
  messages: AllMessages
  onPlayAgain?: () => void
  onDismiss: () => void
}

/** The panel over a finished game. */
export function GameOver({
  position,
  messages,
  onPlayAgain,
  onDismiss,
}: GameOverProps): ReactElement {
  // A game that a host kept from release 0.1.0 has no outcome.
  const { outcome = 'full' } = position
  const title = messages.ended(outcome)
  return (
    <LinesPanel title={title} aria-label={title} data-outcome={outcome} onDismiss={onDismiss}>
      <div dir="auto">{messages.result(position.score, position.turn)}</div>
      {onPlayAgain && (
        <button type="button" className="lines-button lines-primary" onClick={onPlayAgain}>
          {messages.playAgain}
        </button>
      )}
    </LinesPanel>
  )
}
